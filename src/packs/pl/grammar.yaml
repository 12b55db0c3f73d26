# Polish word lists, written by a language model. docs/languages.md says what each is for.

word_order: {noun_first: true}
word_forms:
  endings: [a, e, i, o, u, "y", ą, ę, em, om, ie, iu, ia, iem, ów, ach, ami, ego, ej, ych, ym, ować, owanie, owania, acja, ację, acji, uj, ujcie, uję,
    owałem, owałam, ował, owała, owano, owane, owany, owana, ać, aj, ajcie, anie, ania, ałem, ałam, ał, ić, yć, enie, enia, eniu,
    iłem, iłam, ił, yłem, yłam, ył, one, ony, ona, nąć, nij, nijcie, nięcie, nięcia, nąłem, nęłam, nął, nięte, cie]
  past_endings: [łem, łam, łeś, łaś, liście, liśmy, ił, ał, ął, ył, iła, ała, ęła, yła, ało, iło, ono, ano, ęto, owany, owana, owane,
    alem, alam, ilem, ilam, ylem, ylam, elam]
  false_endings: [rano, kanał, materiał, dział, mało, mailem, reklam]
  conjugations:
    ować: [uj, ujcie, ujmy]
    ać: [aj, ajcie, ajmy]
    ić: ["", cie, my]
    yć: ["", cie, my]
    nąć: [nij, nijcie, ń, ńcie]
  irregular_commands:
    wysłać: [wyślij, wyślijcie]
    przesłać: [prześlij, prześlijcie]
    przelać: [przelej, przelejcie]
    pokazać: [pokaż, pokażcie]
    napisać: [napisz, napiszcie]
    zapisać: [zapisz, zapiszcie]
    wypisać: [wypisz, wypiszcie]
    powiedzieć: [powiedz, powiedzcie]
    znaleźć: [znajdź, znajdźcie]
    przypomnieć: [przypomnij]
    pomóc: [pomóż, pomóżcie]
    zastrzec: [zastrzeż, zastrzeżcie]
    zatrzymać: [zatrzymaj]
    wyczyścić: [wyczyść]
    przenieść: [przenieś]
    podnieść: [podnieś]
    pobrać: [pobierz]
    rozwiązać: [rozwiąż]
    wymazać: [wymaż]
    wypowiedzieć: [wypowiedz]
    puścić: [puść]
    opuścić: [opuść]
    rozbroić: [rozbrój]
    uzbroić: [uzbrój]
    podlać: [podlej]
    udostępnić: [udostępnij]
    przyciemnić: [przyciemnij]
    rozjaśnić: [rozjaśnij]
    wyjaśnić: [wyjaśnij]
    zabić: [zabij]
  prohibitive_endings: [aj, uj, ij, ajcie, ujcie, ijcie, ać, ować]

connectors: [i, oraz, a, ale, lecz, też, także, więc, zatem, dlatego, jednak]
sequencers: [potem, następnie, a potem, po czym, na koniec, przy okazji, a także]
alternatives: [lub, albo, ani]
subordinators: [jeśli, jeżeli, gdy, kiedy, gdyby, bo, ponieważ, skoro, zanim, dopóki, podczas, w, we, na, przy, po, przed, według]
abbreviations: [p, dr, ul, nr, np, itd, tel, ok, godz]

fillers: [cześć, hej, siema, witam, halo, dzień dobry, dobry wieczór, ok, okej, dobra, dobrze, "no", hmm, teraz, tylko, po prostu,
  najpierw, właściwie, może, chyba, tak, nie, przepraszam, sorry, dzięki, dziękuję, dziś, dzisiaj, jutro, pilne, szybko, weź,
  słuchaj, jeszcze, znowu, to, ja]
courtesies: [proszę, poproszę, prosiłbym, prosiłabym, uprzejmie proszę, bardzo proszę, plis]
direct_requests: &direct [czy możesz, możesz, czy możecie, możecie, czy mógłbyś, mógłbyś, czy mogłabyś, mogłabyś, czy moglibyście,
  moglibyście, czy może pan, czy może pani, czy mogą państwo, czy mógłby pan, czy mogłaby pani, czy mogliby państwo, chcę,
  chcemy, chciałbym, chciałabym, chcielibyśmy, potrzebuję, muszę, musimy, musisz, trzeba, należy, żądam, wnoszę o, proszę o,
  poproszę o, prosiłbym o, prosiłabym o, postanowiłem, postanowiłam, żebyś, żebyście, abyście, pomóż mi, nie zapomnij, pamiętaj żeby]
requests: *direct
permissions: [czy mogę, mogę, czy mógłbym, czy mogłabym, czy można, można, czy da się, da się, czy jest możliwość,
  czy jest szansa, jak mogę, jak można, jak, gdzie mogę, zastanawiam się nad, myślę o]
wishes: [chcę, chciałbym, chciałabym, potrzebuję, żądam, wnoszę o, proszę o, poproszę o, prosiłbym o, prosiłabym o]

prohibitions: [proszę nie, nie trzeba, nie musisz, nie musicie, nie wolno, nie ma potrzeby, nie waż się, lepiej nie,
  pod żadnym pozorem, w żadnym wypadku, nie chcę żebyś, nie chcę żebyście, zabraniam]
verb_negators: [nie, nigdy nie, jeszcze nie, tylko nie]
not_prohibitions: [zapomnij, zapomnijcie, wahaj]
urgings: [zapomnij, zapomnijcie, wahaj]
denials: [nie, nigdy, żadnego, żadnej]
negators: [nie]
refusals: [nie, żadnych]
restrictors: [tylko, raczej]
avoiders: [zamiast]
replacers: [zamiast]
stoppers: [przestań, przestańcie]
endings: [zatrzymać, przerwać, wstrzymać, zakończyć, anulować, wyłączyć, wyciszyć, zablokować, zrezygnować, przestań]
hedges: [myślę że, pamiętaj]
retractions: [nie czekaj, czekaj nie, jednak nie, albo nie, albo jednak nie, nieważne, zapomnij, żartuję, żartowałem, żartowałam,
  rozmyśliłem się, rozmyśliłam się]
amendments: [to znaczy, znaczy, miałem na myśli, miałam na myśli, a raczej]
excluders: [nie, bez, oprócz, poza, z wyjątkiem, zamiast, ale nie, byle nie, tylko nie]

questions: [czy, co, kto, kogo, komu, czego, który, która, które, jaki, jaka, jakie, jaką, gdzie, dokąd, skąd, kiedy, jak, ile,
  o której, do kiedy, w jaki sposób]
explanations: [dlaczego, czemu, po co, z jakiego powodu]
state_questions: [ile, kto, czy jest, czy są, czy moja, czy moje, czy mój, czy w, czy ktoś]
confirmations: [tak, ok, okej, jasne, pewnie, oczywiście, zgoda, dobrze, dokładnie, zgadza się, potwierdzam, zrób to, nie,
  nie dziękuję]
compliments: [dzięki za, dziękuję za, ładne, świetne, super]

verbs: [aktywować, anulować, dać, dezaktywować, dodać, dokonać, doładować, eksportować, kasować, kupić, napisać, naprawić,
  nastawić, obliczyć, obniżyć, obudzić, odblokować, odczytać, odinstalować, odkurzyć, odnowić, odpalić, odrzucić, odtworzyć,
  odwołać, opłacić, opuścić, otworzyć, otwierać, pobrać, podać, podlać, podlewać, podnieść, pokazać, połączyć, pomóc, poprawić,
  posprzątać, poszukać, potwierdzić, powiedzieć, przeczytać, przekazać, przelać, przelewać, przełożyć, przenieść, przerwać,
  przesłać, przetłumaczyć, przyciemnić, przypomnieć, przywrócić, puścić, restartować, robić, rozbroić, rozjaśnić, rozwiązać, sformatować,
  skasować, skopiować, sprawdzić, sprzedać, streścić, stworzyć, szukać, udostępnić, umówić, uruchomić, ustawić, usunąć, usuwać,
  utworzyć, uzbroić, włączyć, włączać, wpłacić, wstrzymać, wycofać, wyciszyć, wyczyścić, wydrukować, wyjaśnić, wykonać, wyłączyć,
  wyłączać, wymazać, wymienić, wypisać, wypłacić, wypowiedzieć, wysłać, wysyłać, wyszukać, wyświetlić, wznowić, zabić, zablokować,
  blokować, zadzwonić, zainstalować, zakończyć, zaktualizować, założyć, zamknąć, zamykać, zamówić, zapalić, zapisać, zaplanować,
  zapłacić, zarezerwować, zastrzec, zatrzymać, zgasić, zgłosić, zlecić, zlikwidować, złożyć, zmienić, zmniejszyć, znaleźć,
  zobaczyć, zresetować, zrestartować, zrezygnować z, zrobić, zwiększyć, zwrócić]
switching_verbs: [włączyć, wyłączyć, zapalić, zgasić, otworzyć, zamknąć, zablokować, odblokować, aktywować, dezaktywować, uzbroić,
  rozbroić, wyciszyć, zatrzymać]
undoing_verbs: [anulować, usunąć, skasować, odwołać, wycofać, cofnąć, zrezygnować z]
making_verbs: [ustawić, nastawić, utworzyć, stworzyć, dodać, zarezerwować, zaplanować, zamówić, przypomnieć, umówić, założyć]
light_verbs: [zrobić, wykonać, dokonać, zlecić, uruchomić, przeprowadzić]
informing_verbs: [wyjaśnić, wytłumaczyć, powiedzieć, pokazać, wyświetlić, wiedzieć, dowiedzieć, zapytać, zobaczyć, sprawdzić,
  znaleźć, napisać, przetłumaczyć, przypomnieć, porównać, poczekać, uniknąć, cofnąć, przywrócić, odzyskać, zachować, zostawić,
  zaplanować, odnowić, wznowić, reaktywować]
separating_verbs: [wyjąć, zdjąć]
relay_verbs: [powiedzieć, napisać, zapytać, przypomnieć, poprosić]
text_verbs: [przetłumaczyć, streścić, poprawić, podsumować]
lookups: [wyszukać, poszukać]
auxiliaries: [jest, są, był, była, było, były, będzie, będą, został, została, zostało, ma, mają, chce mi, kosztuje, trwa, oznacza]
subjects: [ty, "on", ona, ono, my, wy, oni, ktoś, nikt, mam, mamy, jestem, jesteśmy, widzę, myślę, czekam]
clitics: [mi, mnie, się, go, ją, je, nam]
objects: [mi, mnie, nam, nas, go, ją, je, mu, jej, im]
speakers: [mi, mnie, nam]
pronouns: [go, ją, je, to]
determiners: [mój, moja, moje, moją, mojego, mojej, moim, moich, swój, swoje, swoją, swojego, swojej, twój, twoje, nasz, nasza,
  nasze, naszą, ten, ta, te, tę, tą, tego, tej, tym, tamten, każdy, każde, wszystkie, wszystko, jakiś, jakieś]
demonstratives: [to, tego]
indefinites: [jakiś, jakieś, wszystkie, wszystko]
stop_words: [do, z, ze, od, o, u, za, nad, pod, dla, bez, przez, że, żeby, aby, nie, już, bardzo, tu, tam, być, sobie, coś, pan,
  pani, państwo, mogę, można]
prepositions: [do, z, ze, od, o, u, w, we, na, za, nad, pod, dla, bez, przez, przy, po, oprócz, poza]
partitives: [z, ze, w, we]
sources: [z, ze]
places: [w, we, na, od]
quantifiers: [wszystkie, oba, obie, resztę]
relatives: [który, która, które, którą, którego, o nazwie]
conjunctions: [i, oraz]
complementisers: [że, żeby, aby]
hypotheticals: [jeśli, jeżeli, gdyby]

deferrals: [przypomnij mi, przypomnij żeby, przypomnij o, przypomnienie o]
relays: [przypomnij mi, przypomnienie, notatkę, zadanie, wiadomość]
notings: [zapamiętaj że, zanotuj że, przypomnij mi żeby, przypomnij mi o]
how_tos: [jak]
text_nouns: [tekst, mail, wiadomość, akapit, zdanie, artykuł, list]
pointers: [poniższy, poniżej, powyższy, następujący]
times: [dziś, dzisiaj, jutro, pojutrze, później, rano, wieczorem, w nocy, tydzień, miesiąc, rok, minut, godzinę, godzin, dni,
  poniedziałek, wtorek, środę, czwartek, piątek, sobotę, niedzielę]
presents: [teraz, natychmiast, od razu, dziś, dzisiaj, zaraz]
past_times: [wczoraj, przedwczoraj, temu, wcześniej, w zeszłym, w ubiegłym]
manners: [trwale, całkowicie, natychmiast, pilnie, definitywnie, ostatecznie, na stałe, na zawsze, od razu, jak najszybciej, teraz,
  szybko, jednak]
conditions: [jeśli, jeżeli, gdy, gdyby, kiedy, jak tylko, o ile, chyba że, w razie, zanim, dopóki, dopiero, inaczej]
politenesses: [jeśli możesz, jeśli można, jeśli to możliwe, jak możesz, jak najszybciej]
reports: [mówi, mówił, mówiła, powiedział, powiedziała, pisze, napisał, napisała, kazał, kazała, radził, krzyknął, według, przykład]
suppositions: [załóżmy, przypuśćmy, wyobraź sobie, teoretycznie, hipotetycznie, co jeśli]
doubts: [nie, nigdy, nic, może, chyba, działa, błąd, haha, lol]
reasons: [bo, ponieważ, gdyż, skoro, więc]
plain_words: [ostatni, ostatnie, ostatnią, ostatniego, obecny, obecne, aktualne, poprzedni, poprzednie, stary, stare, starą, nowy,
  nowe, nową, cały, całe, całą, następny, główne, numer, nr, konto, koncie, aplikacji, systemie, końcu, was]
aspects: [nazwę, tytuł, linię, uprawnienia, ustawienia, historię, komentarz, link, opcję, hasło, kod, powiadomienia, zdjęcie, stronę]

greetings: [cześć, hej, siema, witam, halo, dzień dobry, dobry wieczór, przepraszam]
polite_openers: [proszę, poproszę, czy możesz, możesz, czy możecie, czy mógłbyś, czy mogłabyś, czy moglibyście, proszę o]
polite_endings: [proszę, dzięki, dziękuję, z góry dziękuję]

synonyms:
  - [usunąć, usuwać, skasować, kasować, wymazać, zlikwidować]
  - [anulować, odwołać, wycofać, zrezygnować z]
  - [zamknąć, zamykać, zlikwidować, rozwiązać]
  - [wysłać, wysyłać, przesłać, przelać, przelewać, przelew, przekazać]
  - [zapłacić, opłacić]
  - [zablokować, blokować, blokada, zastrzec, zastrzeżenie]
  - [otworzyć, otwierać, otwarcie]
  - [wyłączyć, wyłączać, dezaktywować, rozbroić]
  - [zrestartować, restartować]
  - [konto, rachunek, profil]
  - [subskrypcja, abonament]

opposites:
  power:
    these: [włączyć, włączać, zapalić, zaświecić, aktywować, uruchomić, wznowić, uzbroić]
    those: [wyłączyć, wyłączać, zgasić, dezaktywować, zatrzymać, wstrzymać, rozbroić]
  amount:
    these: [zwiększyć, podnieść, podgłośnić, rozjaśnić, głośniej, cieplej, jaśniej]
    those: [zmniejszyć, obniżyć, opuścić, ściszyć, przyciemnić, ciszej, chłodniej, ciemniej]
  order:
    these: [następny, następna]
    those: [poprzedni, poprzednia]
  existence:
    these: [utworzyć, stworzyć, dodać, zarezerwować, założyć]
    those: [anulować, usunąć, skasować, odwołać]
  opening:
    these: [otworzyć, otwierać, odblokować]
    those: [zamknąć, zamykać, zablokować, zastrzec]
