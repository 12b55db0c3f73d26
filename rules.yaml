# yaml-language-server: $schema=schemas/rules.schema.json
#
# Keyword rules, for where exact words matter. They run before the model. A hit that explains
# most of its clause settles it; one in passing is weak, and yields to meaning.
#
# Keywords ignore case and accents, and match whole words. A final * makes one a prefix.
# `intently detect --explain "..."` shows what each stage found.

version: 2

settings:
  rule_scoring: evidence   # a rule counts only if all of its T conditions hold
  fuzzy_threshold: 0.85    # how alike a mistyped keyword must be

# Whole words to mend before matching. The fuzzy stage catches most other typos.
replace: {doker: docker, dokcer: docker, kubeclt: kubectl, kubctl: kubectl}

# ---- Flags ---------------------------------------------------------------------------------------
# A flag is F if a negative keyword occurs, else T if a keyword does, else U for unknown.

intent_flags:
  has_help:
    description: Asks for help
    keywords: [help, show usage, list commands, what can you do, pomoc*, pomóż]
    negative_keywords: [your help, the help, no help]
  has_how:
    description: Asks how to begin something
    keywords: [how do i create, how do i make, how do i set up, how do i init*, how can i create,
      how can i set up, how to create, how to make, how to set up, how to init*]
  has_init:
    description: Wants something new
    keywords: [create, creating, new, init, initialise, initialize, initialising, initializing, set up,
      setting up, start, starting, make, making, utwórz, stwórz, nowy]
    negative_keywords: [existing, without creating]
  has_build:
    description: Wants something built
    keywords: [build, building, rebuild, index, reindex, scan, rescan, zbuduj, przebuduj]
    negative_keywords: [without building, without a build, skip build, skip the build, skip building, no build]
  has_corpus:
    description: Is about a corpus
    keywords: [corpus, corpora, knowledge base, korpus*]

# A rule that asks for more beats one that asks for part of the same.
intent_rules:
  - name: help_only
    conditions: {has_help: T}
    action: show_help
    description: Show what the assistant can do
  - name: init_corpus
    conditions: {has_init: T, has_corpus: T}
    action: init
    description: Create a corpus
  - name: build_corpus
    conditions: {has_build: T, has_corpus: T}
    action: build
    description: Build a corpus's index
  - name: help_with_init
    conditions: {has_help: T, has_init: T, has_corpus: T}
    action: explain_init
    description: Explain how to create a corpus
  - name: help_with_init   # a second way to the same intent
    conditions: {has_how: T, has_init: T, has_corpus: T}

# A question that nothing matched may be one for the documents.
fallback: {intent: navigate, action: discover_corpora, only_questions: true}

# ---- Keywords ------------------------------------------------------------------------------------
# Each intent is named domain/intent. Boosters raise confidence, and `needs_booster` keeps a
# domain's everyday words from matching elsewhere. The tiers are guard, explicit, priority and
# general. A keyword's words may also stand apart: "stop service" is in "stop the mail service".

domains:
  shell:
    boosters: [shell, bash, terminal, file, files, folder*, director*, systemctl, plik*, katalog*]
    intents:
      list:
        tier: priority
        keywords: [ls, list files, show files, list directory, list folder, directory contents,
          folder contents, what files, which files, pokaż pliki, lista plików, wylistuj pliki, wyświetl pliki]
      find:
        tier: priority
        keywords: [find file*, search file*, locate file*, look for file*, where is file, find folder*,
          find directory, znajdź plik*, szukaj plik*, wyszukaj plik*]
        regex: ['^find [./~]', '\b(find|locate) \S+\.[a-z]{1,4}\b']
      copy:
        tier: priority
        keywords: [cp, copy file*, copy folder*, copy directory, duplicate file*, skopiuj, kopiuj]
        regex: ['\bcopy \S*[./]\S+ (to|into)\b']
      move:
        tier: priority
        keywords: [mv, move file*, move folder*, move directory, rename file*, rename folder*,
          przenieś, zmień nazwę]
        regex: ['\b(move|rename) \S*[./]\S+ (to|into)\b']
      list_processes:
        tier: explicit
        keywords: [ps, ps aux, htop, list processes, show processes, running processes, pokaż procesy,
          lista procesów, uruchomione procesy]
        # An `unless` keyword rules the intent out, in every stage.
        unless: &changing [stop, kill, delete, remove, restart]
      disk_usage:
        tier: explicit
        keywords: [df, du -h, du -sh, disk usage, disk space, miejsc* na dysku, użycie dysku, zajętość dysku]
      open_url:
        tier: priority
        keywords: [open url, open link, open website, open browser, otwórz stronę, otwórz link,
          otwórz przeglądark*, wejdź na stronę]
        regex: ['\b(open|visit|go to|browse to|navigate to|otwórz|wejdź na) (https?://\S+|www\.\S+|\S+\.(com|org|net|io|dev|pl)\b\S*)']
      search_web:
        tier: priority
        keywords: [search web, search online, search internet, search google, wyszukaj w internecie,
          szukaj w internecie, poszukaj w internecie, wyszukaj w sieci, wygoogluj]
        regex: ['^(please )?google \S']
      service_start:
        tier: priority
        keywords: [start service, start daemon, systemctl start, uruchom usług*, uruchom serwis, włącz usług*,
          start nginx, start apache*, start postgres*, start mysql, start redis]
        unless: &not_a_service [container*, pod, pods, kontener*]
      service_stop:
        tier: priority
        keywords: [stop service, stop daemon, shut down service, systemctl stop, zatrzymaj usług*,
          zatrzymaj serwis, wyłącz usług*,
          stop nginx, stop apache*, stop postgres*, stop mysql, stop redis]
        unless: *not_a_service
      service_restart:
        tier: priority
        keywords: [restart service, restart daemon, reload service, bounce service, systemctl restart,
          restartuj usług*, zrestartuj usług*, restartuj serwis, zrestartuj serwis, uruchom ponownie usług*,
          restart nginx, restart apache*, restart postgres*, restart mysql, restart redis]
        unless: *not_a_service
      service_status:
        tier: priority
        keywords: [service status, daemon status, is service running, systemctl status, status usług*,
          stan usług*, czy usługa działa]

  docker:
    boosters: [docker, dockerfile, container*, kontener*, dockera]
    needs_booster: true
    intents:
      list:
        tier: explicit
        keywords: [docker ps, docker container ls, list containers, show containers, running containers,
          which containers, pokaż kontenery, lista kontenerów, wyświetl kontenery]
        unless: *changing
      list_all:
        tier: explicit
        keywords: [docker ps -a, docker ps --all, list all containers, show all containers, stopped containers,
          list stopped containers, show stopped containers, pokaż wszystkie kontenery, wyświetl wszystkie kontenery]
        unless: *changing
      images:
        tier: explicit
        keywords: [docker images, docker image ls, list images, show images, obrazy]
      run:
        tier: priority
        keywords: [docker run, run container, start container, launch container, spin up container, uruchom kontener]
      stop:
        tier: priority
        keywords: [docker stop, stop container*, kill container*, shut down container*, zatrzymaj kontener*]
      logs:
        tier: explicit
        keywords: [docker logs, container logs, show container logs, logs, logi, pokaż logi]
      build:
        tier: explicit
        keywords: [docker build, build image, build container, build dockerfile, zbuduj obraz]

  kubernetes:
    # Not `pod*`, which would be in "podcast".
    boosters: [kubectl, kubernetes, k8s, pod, pods, deployment, deployments, namespace*, replica, replicas,
      pody, poda, podów, replik*]
    needs_booster: true
    intents:
      get:
        tier: priority
        keywords: [kubectl get, get pods, list pods, show pods, which pods, running pods, get deployments,
          list deployments, show deployments, list namespaces, list nodes, list services, pokaż pody, lista podów]
        unless: *changing
      describe:
        tier: priority
        keywords: [kubectl describe, describe, pod details, inspect pod, opisz]
      logs:
        tier: explicit
        keywords: [kubectl logs, pod logs, show pod logs, logs, logi]
      scale:
        tier: priority
        keywords: [kubectl scale, scale, skaluj, przeskaluj]
      delete:
        tier: priority
        keywords: [kubectl delete, delete, remove pod, remove deployment, kill pod, usuń]
        unless: [dry run, dry-run]

  sql:
    # A statement's own first words show the subject too.
    boosters: [sql, database*, db, table, row, rows, records, column*, insert into, delete from, select,
      "=", tabel*, wiersz*, rekord*, bazy, bazie]
    needs_booster: true
    intents:
      select:
        tier: priority
        keywords: [query table, query database, show rows, list rows, get rows, fetch rows, select rows,
          show records, select table, select database, pokaż dane, pokaż rekordy, pokaż wiersze, wybierz z]
        regex: ['\bselect (distinct )?[^\s,]+(, ?[^\s,]+)* from [^\s;]+(;|$| (where|join|order|group|limit)\b)']
      insert:
        tier: priority
        keywords: [insert into, insert row*, insert record*, add row, add record, dodaj rekord*, dodaj wiersz*, wstaw]
      update:
        tier: priority
        keywords: [update table, update row*, update record*, update column*, zaktualizuj, aktualizuj]
        regex: ['\bupdate \S+ set \S+ ?=']
      delete:
        tier: priority
        keywords: [delete from, delete row*, delete record*, remove row*, remove record*, usuń rekord*, usuń wiersz*]
      # A guard beats all else in its clause, and makes its intent dangerous.
      drop_table:
        tier: guard
        # A regex keeps the words together, where a keyword would be in "drop it on the table".
        keywords: [usuń tabelę, skasuj tabelę]
        # After a word that is not SQL's own, the name must look like a table's: a plural, or in snake case.
        regex: ['\b(drop|delete) (the |this |that )?table\b', '\bdrop the \S+ table\b',
          '\b(delete|remove) the \w+(s|_\w+) table\b']

# ---- Grammar -------------------------------------------------------------------------------------
# A command in which one of the verbs, in any regular form, is followed by one of the objects.
# "Why didn't you make the file?" is no command, so it does not match.

grammar:
  - {intent: create_file, verbs: [create, make, touch, generate, add], objects: &files [file, files,
      .txt, .md, .log, .csv, .json, .yaml, .yml, .toml, .py, .rs, .js, .ts, .html, .sh,
      .pdf, .doc, .docx, .xls, .xlsx, .ppt, .pptx, .odt, .rtf, .png, .jpg, .jpeg, .gif, .svg, .mp3, .mp4, .wav,
      .zip, .tar, .gz, .bak, .tmp, .xml, .ini, .conf, .cfg, .sql, .css, .go, .java, .cpp]}
  - {intent: read_file, verbs: [read, open, show, display, print, view, cat], objects: *files}
  - {intent: delete_file, verbs: [delete, remove, erase, trash, rm, get rid of], objects: *files}

# ---- Language ------------------------------------------------------------------------------------
# Words to add to the built-in lists, which find clauses, prohibitions and requests.

language:
  synonyms:
    - [service, daemon]
