# Tools and prompts that the argument model is fitted on, written and labelled by a language model.
version: 2
intents:
  read_file:
    description: Read the complete contents of a file
    slots:
      path: {description: Path of the file to read, required: true}
      head: {description: "If given, return only the first N lines", type: number}
    examples:
      - show me [src/main.rs](path)
      - what's in [~/.bashrc](path)?
      - print the first [20](head) lines of [server.log](path)
      - Can you open the file "[Q3 report.docx](path)" and tell me what it says?
      - read the file
      - open that file again please
      - I think the bug is in [lib/parser.py](path). Could you read it for me?
  move_file:
    description: Move or rename a file or a directory
    slots:
      source: {description: The current path, required: true}
      destination: {description: The new path, required: true}
    examples:
      - move [draft.md](source) to [posts/2024/](destination)
      - rename [IMG_0042.jpg](source) to [beach.jpg](destination)
      - Put [/tmp/out.csv](source) into [/data/exports](destination), please.
      - move it to [archive/old](destination)
      - can you rename [notes.txt](source)?
      - move the file somewhere else
  write_file:
    description: Create a file or overwrite one with new content
    slots:
      path: {description: Where to write, required: true}
      content: {description: The text to write, required: true}
    examples:
      - write "[hello world](content)" to [greeting.txt](path)
      - Create [.env](path) with the content '[DEBUG=1](content)'
      - save a file called [todo.md](path) that says [buy milk and eggs](content)
      - make a new file [tests/test_api.py](path)
      - write this to a file
  search_files:
    description: Search recursively for files that match a pattern
    slots:
      directory: {description: The folder to start from, required: true}
      pattern: {description: A glob such as *.txt, required: true}
    examples:
      - find all [*.rs](pattern) files under [crates/core](directory)
      - Search [/var/log](directory) for files matching "[nginx*](pattern)"
      - look for [config.yaml](pattern) in the [deploy](directory) folder
      - search for some files
  remove_directory:
    description: Remove a directory and all that is in it
    slots:
      dir_path: {description: Directory to remove, required: true}
    examples:
      - remove the [build](dir_path) directory
      - get rid of [node_modules](dir_path)
      - Please wipe [C:\Temp\cache](dir_path) for me.
      - remove the directory
      - delete my old folder
  grep:
    description: Search the text of files for a regular expression
    slots:
      pattern: {description: The regular expression to search for, required: true}
      path: {description: File or directory to search in}
      context_lines: {description: Lines to show around each match, type: number}
    examples:
      - grep for [TODO](pattern) in [src/](path)
      - where is `[parse_args](pattern)` used?
      - search [app/models](path) for "[has_many](pattern)" with [3](context_lines) lines of context
      - find every mention of [getUserById](pattern)
  checkout:
    description: Switch to a git branch
    slots:
      branch_name: {description: Name of the branch to switch to, required: true}
    examples:
      - switch to [main](branch_name)
      - check out the [release-2.4](branch_name) branch
      - git checkout [feature/dark-mode](branch_name)
      - go back to the [develop](branch_name) branch please
      - switch branches
      - check out another branch
  open_pull_request:
    description: Open a pull request in a repository
    slots:
      repo: {description: "Repository, as owner/name", required: true}
      title: {description: Title of the pull request, required: true}
      head: {description: The branch that has the changes, required: true}
      base: {description: The branch to merge into}
    examples:
      - open a PR from [fix-typo](head) into [main](base) in [acme/docs](repo) titled "[Fix a typo in the guide](title)"
      - Create a pull request called '[Add retries](title)' on [octo/client](repo)
      - raise a pull request for branch [feat/oauth](head) against [develop](base)
      - open a pull request
      - I've pushed my work to [jk/cleanup](head). Please open a PR with the title [Remove dead code](title).
  create_issue:
    description: Create a new issue in a repository
    slots:
      owner: {description: Repository owner (user or organization), required: true}
      repo: {description: Repository name, required: true}
      title: {description: Issue title, required: true}
      assignee: {description: Username to assign}
      labels: {description: Labels to apply, many: true}
    examples:
      - 'file an issue in the [widgets](repo) repo owned by [acme](owner): [Login button does nothing](title)'
      - Open an issue titled "[Crash on start](title)" and assign it to [mkowalski](assignee)
      - create an issue '[Docs are stale](title)' with the labels [docs](labels) and [easy](labels)
      - new issue for owner [rust-lang](owner), repo [cargo](repo)
      - I'd like to report an issue
  get_issue:
    description: Get the details of an issue
    slots:
      repository: {description: The repository's full name, required: true}
      issue_number: {description: The number of the issue, type: number, required: true}
    examples:
      - show issue [482](issue_number) in [vercel/next.js](repository)
      - 'what''s the status of #[77](issue_number)?'
      - Get me the details for issue number [1290](issue_number) from the [backend](repository) repository.
      - I looked at 3 issues yesterday, show me that last one
  git_log:
    description: Show the commit history
    slots:
      max_count: {description: Maximum number of commits to show, type: number}
      author: {description: Only commits by this author}
      branch: {description: Branch to read}
    examples:
      - show the last [5](max_count) commits
      - what did [Priya](author) commit on [staging](branch)?
      - list [ten](max_count) commits by [tom](author) on the [hotfix](branch) branch
      - show me the history
      - git log for [v2-rewrite](branch), at most [50](max_count) entries
  git_commit:
    description: Record staged changes
    slots:
      message: {description: Commit message, required: true}
    examples:
      - commit with the message "[Fix off-by-one in pager](message)"
      - commit this as '[wip](message)'
      - make a commit saying [update the changelog](message)
      - commit my changes
      - 'Commit everything. Message: [Bump version to 1.4](message)'
  create_tag:
    description: Tag a commit
    slots:
      tag: {description: The name of the tag, required: true}
      sha: {description: The commit to tag}
    examples:
      - tag [a1b2c3d](sha) as [v1.2.0](tag)
      - create a tag named [nightly](tag)
      - add the tag [rc1](tag) to commit [9fceb02](sha)
      - make a new tag
  run_query:
    description: Run a read-only SQL query
    slots:
      sql: {description: The SQL statement, required: true}
      database: {description: Name of the database}
    examples:
      - run `[SELECT count(*) FROM users](sql)` on [analytics](database)
      - Execute "[select * from orders limit 5](sql)" against the [shop](database) database
      - 'run this query: [SELECT name FROM cities WHERE pop > 1000](sql)'
      - query the [billing](database) db
  describe_table:
    description: Get the columns of a table
    slots:
      table_name: {description: Name of the table to describe, required: true}
      schema: {description: The schema that it is in}
    examples:
      - describe the [customers](table_name) table
      - what columns does [order_items](table_name) have?
      - show the structure of table [events](table_name) in the [audit](schema) schema
      - describe a table for me
  scale_deployment:
    description: Change the number of replicas of a Kubernetes deployment
    slots:
      deployment: {description: Deployment name, required: true}
      replicas: {description: Desired number of replicas, type: number, required: true}
      namespace: {description: Kubernetes namespace}
    examples:
      - scale [api-gateway](deployment) to [6](replicas) replicas
      - Scale the [worker](deployment) deployment in the [prod](namespace) namespace down to [2](replicas).
      - we need [10](replicas) pods of [checkout-svc](deployment) in [eu-west](namespace)
      - scale up the deployment
      - It has been slow for 20 minutes. Scale [frontend](deployment) from 3 to [8](replicas).
  container_logs:
    description: Fetch the logs of a container
    slots:
      container_id: {description: Container ID or name, required: true}
      tail: {description: Number of lines from the end, type: number}
    examples:
      - logs for [redis-1](container_id)
      - show the last [100](tail) lines from container [4f9a2c71be](container_id)
      - get me the [nginx](container_id) container's logs
      - what do the logs say?
  start_instance:
    description: Launch a virtual machine
    slots:
      instance_type: {description: "Machine size, e.g. t3.micro", required: true}
      region: {description: "Cloud region, such as us-east-1", required: true}
      name: {description: A name for the instance}
      count: {description: How many to launch, type: number}
    examples:
      - launch [3](count) [m5.large](instance_type) instances in [eu-central-1](region)
      - Spin up a VM named [build-box](name) in [ap-south-1](region)
      - start a [c6i.xlarge](instance_type) and call it [trainer](name)
      - I need a new server
  ping_host:
    description: Check whether a host is reachable
    slots:
      host: {description: Hostname or IP address, required: true}
      port: {description: TCP port, type: number}
      timeout: {description: Seconds to wait, type: number}
    examples:
      - ping [10.0.0.12](host)
      - is [db.internal](host) reachable on port [5432](port)?
      - check [example.org](host) port [443](port) with a [5](timeout) second timeout
      - is the host up?
  fetch_page:
    description: Fetch a web page and return it as text
    slots:
      url: {description: The address to fetch, required: true}
      max_length: {description: Maximum number of characters to return, type: number}
    examples:
      - fetch [https://example.com/pricing](url)
      - Get the first [2000](max_length) characters of [https://example.org/a?b=1](url).
      - what does [docs.example.net/start](url) say?
      - download that page
  web_search:
    description: Search the web
    slots:
      query: {description: The search query, required: true}
      count: {description: Number of results, type: number}
    examples:
      - search for [cheap flights to Lisbon](query)
      - google [rust async traits](query)
      - Look up "[symptoms of iron deficiency](query)" and give me [5](count) results
      - find me the top [3](count) results for [best hiking boots](query)
      - search the web for [how to remove a wine stain](query)
      - can you do a search?
      - I want to find articles about [coral bleaching](query).
  install_package:
    description: Install a package
    slots:
      package: {description: Name of the package, required: true}
      version: {description: Version to install}
    examples:
      - install [numpy](package)
      - add [lodash](package) version [4.17.21](version)
      - Could you install the [requests](package) library, version [2.31](version)?
      - install the package
  set_env:
    description: Set an environment variable
    slots:
      key: {description: Variable name, required: true}
      value: {description: Its value, required: true}
    examples:
      - set [LOG_LEVEL](key) to [debug](value)
      - export [API_HOST](key)=[localhost](value)
      - Change the variable '[TZ](key)' to '[Europe/Oslo](value)'
      - set an env var
  post_message:
    description: Post a message to a chat channel
    slots:
      channel: {description: The channel to post in, required: true}
      text: {description: The message text, required: true}
    examples:
      - post "[deploy is done](text)" in [#releases](channel)
      - tell the [design](channel) channel that [the review is moved to Friday](text)
      - send a message to [#general](channel) saying [lunch is here](text)
      - post something in [random](channel)
      - send a message
  send_email:
    description: Send an email
    slots:
      to: {description: Recipient's name or address, required: true}
      subject: {description: Subject line}
      body: {description: The body of the email}
    examples:
      - email [dana@example.com](to) with the subject "[Invoice 42](subject)" and the body "[Please see attached.](body)"
      - send an email to [Marcus](to) about [the budget meeting](subject)
      - Write to [hr@example.org](to) saying [I will be out sick today](body)
      - shoot [lena](to) an email
      - I need to send an email
  send_text:
    description: Send a text message to a contact
    slots:
      recipient: {description: Who gets the message, required: true}
      message: {description: What to say, required: true}
    examples:
      - text [mom](recipient) that [I'll be home late](message)
      - send [Jorge](recipient) a message saying [the keys are under the mat](message)
      - 'message [Anna Berg](recipient): [running ten minutes behind](message)'
      - text [sam](recipient)
      - send a text for me
  call_contact:
    description: Place a phone call
    slots:
      contact_name: {description: The person to call, required: true}
    examples:
      - call [Dr. Okafor](contact_name)
      - ring [grandma](contact_name) please
      - can you get [Li Wei](contact_name) on the phone
      - make a call
      - phone [the dentist](contact_name)
  create_event:
    description: Add an event to the calendar
    slots:
      title: {description: What the event is called, required: true}
      location: {description: Where it takes place}
      attendees: {description: People to invite, many: true}
      duration_minutes: {description: Length in minutes, type: number}
    examples:
      - schedule "[Sprint review](title)" with [Omar](attendees) and [Beth](attendees) for [45](duration_minutes) minutes
      - add [dentist appointment](title) to my calendar for Tuesday at 3
      - Put an event called [Team offsite](title) at [Harbour Hotel](location) on May 12
      - book a [30](duration_minutes) minute [design sync](title) in [Room 4B](location) with [Kenji](attendees)
      - add something to my calendar tomorrow
  add_task:
    description: Add a task to a to-do list
    slots:
      task: {description: Description of the task, required: true}
      list_name: {description: The list to add it to}
    examples:
      - add [renew passport](task) to my [personal](list_name) list
      - 'new task: [call the plumber about the leak](task)'
      - remind me to [water the plants](task)
      - Put '[order toner](task)' on the [Office](list_name) list
      - add a task
  create_note:
    description: Save a note
    slots:
      title: {description: Title of the note}
      content: {description: Text of the note, required: true}
    examples:
      - make a note that [the wifi password changed](content)
      - Create a note titled [Gift ideas](title) with the text "[scarf, tea, puzzle](content)"
      - take a note
      - 'note down: [parking is on level 3](content)'
  create_ticket:
    description: Create a ticket in the tracker
    slots:
      project_key: {description: "Key of the project, e.g. OPS", required: true}
      summary: {description: One-line summary, required: true}
      priority: {description: How urgent it is, values: {low: [], medium: [], high: []}}
    examples:
      - 'create a [high](priority) priority ticket in [PAY](project_key): [Refunds time out](summary)'
      - Log a ticket "[Printer offline](summary)" under project [IT](project_key), priority [low](priority)
      - open a ticket about [high memory use on the workers](summary)
      - make a ticket in [WEB](project_key)
  assign_ticket:
    description: Assign a ticket to someone
    slots:
      ticket_id: {description: The ticket's identifier, required: true}
      assignee: {description: The user who gets it, required: true}
    examples:
      - assign [OPS-231](ticket_id) to [Fatima](assignee)
      - give [raj](assignee) ticket [8841](ticket_id)
      - Can [Chloe Martin](assignee) take [BUG-17](ticket_id)?
      - assign this ticket to someone
  track_order:
    description: Track an order
    slots:
      order_id: {description: The order number, required: true}
    examples:
      - where is order [A-55012](order_id)?
      - track [1Z999AA10123](order_id)
      - I ordered 2 lamps last week and they haven't come. The order number is [771204](order_id).
      - where's my order?
      - my order is 5 days late
  refund:
    description: Refund a payment
    slots:
      payment_id: {description: ID of the payment, required: true}
      amount: {description: Amount to refund, type: number}
      reason: {description: Why it is refunded}
    examples:
      - refund [25](amount) dollars on payment [pi_3Nx81](payment_id)
      - 'Refund [ch_77Ab2](payment_id), reason: [duplicate charge](reason)'
      - give back $[12.50](amount) because [the item was damaged](reason)
      - issue a refund
  transfer_money:
    description: Transfer money between accounts
    slots:
      from_account: {description: The account to take it from, required: true}
      to_account: {description: The account to pay into, required: true}
      amount: {description: How much to transfer, type: number, required: true}
    examples:
      - move [200](amount) from [checking](from_account) to [savings](to_account)
      - Transfer $[1,500](amount) to account [99120034](to_account) from account [44550012](from_account).
      - put [75](amount) euros into my [holiday](to_account) account
      - transfer some money
  create_user:
    description: Create a user account
    slots:
      username: {description: The login name, required: true}
      email: {description: The user's email address}
      full_name: {description: First and last name}
      age: {description: Age in years, type: number}
    examples:
      - create a user [jdoe](username) with email [jdoe@example.com](email)
      - Register [Maria Santos](full_name), aged [34](age), under the username [msantos](username).
      - My name is [Henrik Olsen](full_name), I'm [52](age), and I'd like an account. Use [henrik@example.net](email).
      - add a new user
  get_weather:
    description: Get the weather for a place
    slots:
      location: {description: "City name, optionally with the state or country", required: true}
      days: {description: Number of days to forecast, type: number}
    examples:
      - what's the weather in [Oslo](location)?
      - will it rain in [san diego](location) tomorrow
      - '[5](days) day forecast for [Austin, TX](location)'
      - I'm flying to [Cape Town, South Africa](location) on Monday. How's the weather there for the next [three](days) days?
      - what's the weather like today?
      - '[nairobi](location) weather'
      - Is it cold outside?
  directions:
    description: Get directions between two places
    slots:
      origin: {description: Starting point, required: true}
      destination: {description: Where to go, required: true}
      mode: {description: Means of travel, values: {driving: [], walking: [], cycling: [], transit: []}}
    examples:
      - how do I get from [Union Station](origin) to [the airport](destination)?
      - '[walking](mode) directions to [Central Park](destination)'
      - route to [leeds](destination) from [york](origin) by [transit](mode)
      - What's the [driving](mode) distance between [Denver](origin) and [Salt Lake City](destination)?
      - give me directions
  search_flights:
    description: Search for flights
    slots:
      departure_city: {description: City of departure, required: true}
      arrival_city: {description: City of arrival, required: true}
      passengers: {description: Number of travellers, type: number}
      airline: {description: Preferred airline}
    examples:
      - flights from [Boston](departure_city) to [Rome](arrival_city) for [2](passengers) people
      - I need to get to [Singapore](arrival_city) on June 3, leaving from [Melbourne](departure_city), preferably with [Qantas](airline).
      - any [Lufthansa](airline) flights to [munich](arrival_city) next week?
      - find me a flight for 14 March
  reserve_table:
    description: Reserve a table at a restaurant
    slots:
      restaurant: {description: Name of the restaurant, required: true}
      party_size: {description: Number of guests, type: number, required: true}
      city: {description: The city that it is in}
    examples:
      - book a table for [4](party_size) at [Chez Marie](restaurant) at 7pm
      - Reserve [The Golden Duck](restaurant) in [Portland](city) for [six](party_size) people on the 12th.
      - table for [two](party_size) at [luigi's](restaurant) tonight
      - I'd like to book a table at 8
  find_places:
    description: Find businesses nearby
    slots:
      category: {description: "Kind of place, e.g. cafe, pharmacy", required: true}
      near: {description: Address or area to search around}
      radius_km: {description: Search radius in kilometres, type: number}
      min_rating: {description: Lowest acceptable rating, type: number}
    examples:
      - find a [bookshop](category) near [Soho](near)
      - '[gas stations](category) within [10](radius_km) km of [Tucson](near)'
      - Show me [gyms](category) in [Brooklyn, NY](near) rated at least [4.5](min_rating) within [2](radius_km) kilometres.
      - what's around here?
  play_music:
    description: Play music
    slots:
      song: {description: Title of the song}
      artist: {description: Name of the artist or band}
      genre: {description: Genre of music}
    examples:
      - play [Yellow Submarine](song) by [the Beatles](artist)
      - put on some [blues](genre)
      - I want to hear [nina simone](artist)
      - play [smells like teen spirit](song) by [nirvana](artist)
      - play some music
      - Play "[Halo](song)" from [Beyoncé](artist) please
  add_to_cart:
    description: Add a product to the shopping cart
    slots:
      product: {description: The product to add, required: true}
      quantity: {description: How many, type: number}
      size: {description: "Size, if it has one"}
      color: {description: "Colour, if it has one"}
    examples:
      - add [3](quantity) [notebooks](product) to my cart
      - I'll take the [green](color) [rain jacket](product) in size [XL](size)
      - put [two](quantity) bags of [basmati rice](product) in the basket
      - add it to my cart
      - Buy a [black](color) [USB-C cable](product).
  translate:
    description: Translate text
    slots:
      text: {description: The text to translate, required: true}
      target_language: {description: Language to translate into, required: true}
      source_language: {description: Language of the text}
    examples:
      - translate "[where is the station](text)" into [Italian](target_language)
      - how do you say [good morning](text) in [japanese](target_language)?
      - Translate '[Je suis fatigué](text)' from [French](source_language) to [English](target_language).
      - 'translate this to [Polish](target_language): [the shop opens at nine](text)'
      - can you translate something for me
  define_word:
    description: Look up a word's definition
    slots:
      word: {description: The word to look up, required: true}
    examples:
      - what does [ephemeral](word) mean?
      - define [entropy](word)
      - What is the meaning of the word '[serendipity](word)'?
      - look up a word
  stock_quote:
    description: Get the price of a stock
    slots:
      symbol: {description: "Ticker symbol, e.g. AAPL", required: true}
      exchange: {description: The stock exchange}
    examples:
      - price of [NVDA](symbol)
      - How is [TSM](symbol) doing on the [NYSE](exchange) today?
      - get me a quote for [shop](symbol)
      - how are my stocks doing?
  convert_currency:
    description: Convert an amount between currencies
    slots:
      amount: {description: The amount to convert, type: number, required: true}
      base_currency: {description: The currency to convert from, required: true}
      target_currency: {description: The currency to convert to, required: true}
    examples:
      - convert [250](amount) [USD](base_currency) to [JPY](target_currency)
      - How many [pesos](target_currency) is [40](amount) [euros](base_currency)?
      - what's [1000](amount) [Swiss francs](base_currency) in [Canadian dollars](target_currency)
      - I have [90](amount) [pounds](base_currency). How much will I get in [rupees](target_currency)?
  set_light:
    description: Change a light
    slots:
      room: {description: The room that the light is in, required: true}
      brightness: {description: Brightness from 0 to 100, type: number}
      color: {description: Colour of the light}
    examples:
      - set the [kitchen](room) light to [40](brightness)
      - make the [living room](room) lights [warm white](color)
      - turn the lamp in the [study](room) [blue](color) at [75](brightness)% brightness
      - change the lights
  set_volume:
    description: Set the speaker's volume
    slots:
      level: {description: Volume level, type: number, required: true}
    examples:
      - set the volume to [7](level)
      - volume [30](level)
      - make it [eleven](level)
      - turn it up
      - it's at 80 now, put it at [50](level)
  generate_image:
    description: Generate an image from a description
    slots:
      prompt: {description: What the image should show, required: true}
      width: {description: Width in pixels, type: number}
      height: {description: Height in pixels, type: number}
    examples:
      - draw [a fox reading a newspaper](prompt)
      - Generate an image of [a lighthouse in a storm at night](prompt), [1024](width) wide and [768](height) high
      - make a picture with the prompt "[retro robot, watercolor](prompt)"
      - create an image
  resize_image:
    description: Resize an image
    slots:
      file: {description: The image file, required: true}
      width: {description: New width in pixels, type: number, required: true}
      height: {description: New height in pixels, type: number, required: true}
      format: {description: "Output format, such as png"}
    examples:
      - resize [logo.svg](file) to [200](width) by [100](height)
      - Make [photos/cat.jpeg](file) [600](height) pixels tall and [800](width) pixels wide, and save it as [webp](format).
      - shrink the image to a width of [320](width)
  click_element:
    description: Click an element on the page
    slots:
      selector: {description: CSS selector of the element, required: true}
    examples:
      - click [#submit-btn](selector)
      - click on the element "[.nav > a](selector)"
      - press the button with selector [button.primary](selector)
      - click it
  rename_sheet:
    description: Rename a sheet in a spreadsheet
    slots:
      old_name: {description: The sheet's current name, required: true}
      new_name: {description: The name to give it, required: true}
    examples:
      - rename [Sheet1](old_name) to [Budget](new_name)
      - Change the name of the "[Raw data](old_name)" tab to "[Imports](new_name)"
      - call the sheet [Summary](new_name) instead
  create_playlist:
    description: Create a playlist
    slots:
      name: {description: Name of the new playlist, required: true}
    examples:
      - create a playlist called [road trip](name)
      - make a new playlist named [Sunday Morning Coffee](name) for me
      - start a [workout](name) playlist
      - create a new playlist
      - I want a new empty playlist
  create_project:
    description: Create a project
    slots:
      name: {description: The project's name, required: true}
      template: {description: Template to start from}
      team: {description: The team that owns it}
    examples:
      - create a project [atlas](name)
      - new project named [billing-v2](name) from the [django](template) template
      - Set up a project called [Blue Harbor](name) for the [platform](team) team.
      - create a new project for us
  kill_process:
    description: Stop a running process
    slots:
      pid: {description: Process ID, type: number, required: true}
      signal: {description: "Signal to send, e.g. SIGTERM"}
    examples:
      - kill process [4312](pid)
      - send [SIGHUP](signal) to pid [881](pid)
      - it's using 99% of the CPU, stop [20417](pid)
      - kill the process
  run_command:
    description: Run a shell command
    slots:
      command: {description: The command line to run, required: true}
      cwd: {description: Working directory}
    examples:
      - run `[npm test](command)` in [packages/ui](cwd)
      - execute [ls -la](command)
      - Please run the command "[docker ps](command)".
      - run [make clean](command) in the [firmware](cwd) directory
      - run a command for me
  restart_service:
    description: Restart a system service
    slots:
      service: {description: Name of the service, required: true}
      environment: {description: "Environment, such as staging or production"}
    examples:
      - restart [postgres](service)
      - bounce the [auth](service) service in [production](environment)
      - Restart [payments-api](service) on [dev](environment), it's stuck.
      - restart the service
  upload_object:
    description: Upload a file to a storage bucket
    slots:
      file_path: {description: Local file to upload, required: true}
      bucket: {description: Name of the bucket, required: true}
    examples:
      - upload [backup.tar.gz](file_path) to the [nightly-dumps](bucket) bucket
      - Put [./dist/app.js](file_path) in bucket [static-assets](bucket)
      - upload it to [media](bucket)
  kinetic_energy:
    description: Calculate the kinetic energy of a moving object
    slots:
      mass: {description: Mass of the object in kilograms, type: number, required: true}
      velocity: {description: Speed of the object in meters per second, type: number, required: true}
    examples:
      - What is the kinetic energy of a [1200](mass) kg car moving at [25](velocity) m/s?
      - A ball travels at [14](velocity) meters per second and weighs [0.45](mass) kilograms. Find its kinetic energy.
      - kinetic energy for mass [3](mass) and velocity [9](velocity)
  projectile_range:
    description: Calculate how far a projectile flies
    slots:
      initial_speed: {description: Launch speed in m/s, type: number, required: true}
      angle: {description: Launch angle in degrees, type: number, required: true}
      gravity: {description: Acceleration due to gravity. Default is 9.81., type: number}
      height: {description: Launch height in meters. Default is 0., type: number}
    examples:
      - How far does a stone go if thrown at [30](angle) degrees with a speed of [18](initial_speed) m/s?
      - Find the range of a shell fired at [120](initial_speed) m/s from a [15](height) m cliff at an angle of [45](angle) degrees.
      - Calculate the range on the Moon, where gravity is [1.62](gravity) m/s^2, for a launch speed of [10](initial_speed) and an angle of [60](angle).
  ohms_law:
    description: Calculate the current through a resistor
    slots:
      voltage: {description: Potential difference in volts, type: number, required: true}
      resistance: {description: Resistance in ohms, type: number, required: true}
    examples:
      - What current flows through a [220](resistance) ohm resistor at [12](voltage) volts?
      - Find the current when the voltage is [5](voltage)V and the resistance is [1000](resistance) ohms.
  gas_pressure:
    description: Calculate the pressure of an ideal gas
    slots:
      moles: {description: Amount of gas in moles, type: number, required: true}
      temperature: {description: Temperature in Kelvin, type: number, required: true}
      volume: {description: Volume of the container in liters, type: number, required: true}
      gas: {description: Name of the gas. Default is 'air'.}
    examples:
      - What is the pressure of [2](moles) moles of [helium](gas) in a [10](volume) liter tank at [300](temperature) K?
      - Calculate the pressure at a temperature of [273](temperature) Kelvin for a volume of [22.4](volume) L holding [1](moles) mol.
  molar_mass:
    description: Get the molar mass of a compound
    slots:
      compound: {description: Name or formula of the chemical compound, required: true}
      precision: {description: Number of decimal places. Default is 2., type: number}
    examples:
      - What is the molar mass of [sulfuric acid](compound)?
      - Give me the molecular weight of [C6H12O6](compound) to [4](precision) decimal places.
  loan_payment:
    description: Calculate the monthly payment on a loan
    slots:
      principal: {description: The amount borrowed, type: number, required: true}
      annual_rate: {description: Yearly interest rate as a percentage, type: number, required: true}
      term_years: {description: Length of the loan in years, type: number, required: true}
      down_payment: {description: Paid up front. Default is 0., type: number}
    examples:
      - What would I pay each month on a $[250,000](principal) mortgage over [30](term_years) years at [6.5](annual_rate)%?
      - Monthly payment for a [5](term_years)-year car loan of [18000](principal) at an interest rate of [4](annual_rate) percent with [2000](down_payment) down.
  return_on_investment:
    description: Calculate the return on an investment
    slots:
      purchase_price: {description: What was paid for the asset, type: number, required: true}
      sale_price: {description: What the asset was sold for, type: number, required: true}
      dividends: {description: Total dividends received. Default is 0., type: number}
    examples:
      - I bought a share at $[40](purchase_price) and sold it for $[55](sale_price). What's my return?
      - Calculate the ROI on a stock sold at [310](sale_price) dollars that was purchased for [280](purchase_price) and paid [6](dividends) in dividends.
  calculate_tip:
    description: Work out the tip and split a bill
    slots:
      bill_total: {description: The total of the bill, type: number, required: true}
      tip_percent: {description: Tip as a percentage, type: number}
      people: {description: Number of people who share it, type: number}
    examples:
      - '[18](tip_percent)% tip on [86.40](bill_total) split [3](people) ways'
      - There are [five](people) of us and the bill is $[212](bill_total).
  gcd:
    description: Find the greatest common divisor of two integers
    slots:
      num1: {description: The first number, type: number, required: true}
      num2: {description: The second number, type: number, required: true}
    examples:
      - What is the greatest common divisor of [84](num1) and [126](num2)?
      - Find the highest common factor of the 2 numbers [45](num1) and [60](num2).
  power:
    description: Raise a number to a power
    slots:
      base: {description: The base, type: number, required: true}
      exponent: {description: The exponent, type: number, required: true}
    examples:
      - What is [7](base) raised to the power of [4](exponent)?
      - Compute the power with exponent [10](exponent) and base [2](base).
  cylinder_volume:
    description: Calculate the volume of a cylinder
    slots:
      radius: {description: Radius of the base, type: number, required: true}
      height: {description: Height of the cylinder, type: number, required: true}
      unit: {description: Unit of measurement. Default is 'meters'.}
    examples:
      - Find the volume of a cylinder [12](height) [inches](unit) tall with a radius of [3](radius) inches.
      - Volume of a cylinder with radius [2.5](radius) [cm](unit) and height [8](height) cm
  integrate:
    description: Calculate a definite integral
    slots:
      function: {description: "The function to integrate, as an expression in x", required: true}
      lower_limit: {description: Start of the interval, type: number, required: true}
      upper_limit: {description: End of the interval, type: number, required: true}
      method: {description: "Numerical method, such as 'trapezoid' or 'simpson'"}
    examples:
      - Integrate [x^3](function) from [0](lower_limit) to [2](upper_limit).
      - Find the area under [3x^2 + 2x](function) between [-1](lower_limit) and [4](upper_limit) using the [simpson](method) method.
  mean_of:
    description: Calculate the mean of a list of numbers
    slots:
      numbers: {description: The numbers to average, type: number, many: true, required: true}
      decimals: {description: Decimal places to round to, type: number}
    examples:
      - What's the average of [4](numbers), [8](numbers), [15](numbers) and [16](numbers)?
      - Find the mean of [2.5](numbers), [3.1](numbers), [9](numbers), rounded to [1](decimals) decimal place.
      - 'average these: [10](numbers) [20](numbers) [60](numbers)'
  draw_probability:
    description: Calculate the probability of drawing certain items
    slots:
      total_items: {description: Number of items in all, type: number, required: true}
      favorable: {description: Number of items that count as a success, type: number, required: true}
      draws: {description: How many are drawn. Default is 1., type: number}
    examples:
      - What is the chance of drawing one of the [4](favorable) aces from a deck of [52](total_items) cards?
      - A bag holds [30](total_items) marbles, [12](favorable) of them red. What's the probability of red if I draw [3](draws)?
  t_test:
    description: Perform a two-sample t-test
    slots:
      sample_a: {description: Values of the first group, type: number, many: true, required: true}
      sample_b: {description: Values of the second group, type: number, many: true, required: true}
      alpha: {description: Significance level. Default is 0.05., type: number}
    examples:
      - Run a t-test with group A [12](sample_a), [14](sample_a), [11](sample_a) and group B [18](sample_b), [17](sample_b), [21](sample_b) at a significance level of [0.01](alpha).
  reverse_geocode:
    description: Find the address at a coordinate
    slots:
      latitude: {description: Latitude in degrees, type: number, required: true}
      longitude: {description: Longitude in degrees, type: number, required: true}
    examples:
      - What is at [48.8584](latitude), [2.2945](longitude)?
      - Find the address for longitude [-73.98](longitude) and latitude [40.75](latitude).
  daily_calories:
    description: Estimate a person's daily calorie needs
    slots:
      age: {description: Age in years, type: number, required: true}
      weight: {description: Weight in kilograms, type: number, required: true}
      height: {description: Height in centimeters, type: number, required: true}
      gender: {description: Gender of the person, required: true}
      goal: {description: What they want their weight to do, values: {lose: [], maintain: [], gain: []}}
    examples:
      - How many calories does a [29](age) year old [female](gender) need who is [168](height) cm and [61](weight) kg?
      - I'm a [male](gender), [90](weight)kg, [185](height)cm, age [41](age), and want to [lose](goal) weight.
  find_recipe:
    description: Find recipes
    slots:
      dish: {description: The dish to cook}
      ingredients: {description: Ingredients that it must use, many: true}
      diet: {description: "Dietary restriction, e.g. 'vegan'"}
      max_minutes: {description: Longest cooking time in minutes, type: number}
      servings: {description: Number of servings, type: number}
    examples:
      - Find a [gluten-free](diet) recipe for [banana bread](dish) that serves [8](servings).
      - What can I cook with [leeks](ingredients), [potatoes](ingredients) and [cream](ingredients) in under [40](max_minutes) minutes?
      - How do I make [vegetarian](diet) [lasagna](dish)?
  player_stats:
    description: Get a player's statistics
    slots:
      player_name: {description: Full name of the player, required: true}
      season: {description: The year of the season, type: number}
      team: {description: The team that they play for}
      league: {description: The league or competition}
    examples:
      - How many goals did [Erling Haaland](player_name) score for [Manchester City](team) in [2023](season)?
      - Get [Nikola Jokic](player_name)'s [NBA](league) stats.
      - Show the [2019](season) [Premier League](league) record of [Mohamed Salah](player_name).
  match_result:
    description: Get the result of a match between two teams
    slots:
      team1: {description: The first team, required: true}
      team2: {description: The second team, required: true}
      sport: {description: The sport. Default is 'football'.}
    examples:
      - Who won the last game between [Real Madrid](team1) and [Sevilla](team2)?
      - What was the score of the [Boston Bruins](team1) vs [Toronto Maple Leafs](team2) [hockey](sport) game?
  team_schedule:
    description: List a team's next games
    slots:
      team: {description: Name of the team, required: true}
      num_games: {description: How many games to list, type: number}
    examples:
      - When are the next [4](num_games) games of the [Green Bay Packers](team)?
      - Show me [Ajax](team)'s upcoming fixtures.
  historical_event:
    description: Get facts about a historical event
    slots:
      event: {description: Name of the event, required: true}
      country: {description: The country where it took place}
      year: {description: The year that it happened, type: number}
    examples:
      - When was the [Battle of Hastings](event)?
      - Tell me about the [Meiji Restoration](event) in [Japan](country).
      - Who signed the [Peace of Westphalia](event) in [1648](year)?
  leader_in_year:
    description: Find who led a country in a given year
    slots:
      country: {description: Name of the country, required: true}
      year: {description: The year in question, type: number, required: true}
      position: {description: "The office, such as 'president' or 'monarch'"}
    examples:
      - Who was the [prime minister](position) of [Canada](country) in [1985](year)?
      - In [1702](year), who ruled [Sweden](country)?
  discovery_info:
    description: Find who made a scientific discovery
    slots:
      discovery: {description: The discovery or theory, required: true}
    examples:
      - Who discovered [penicillin](discovery)?
      - Who first proposed the [theory of plate tectonics](discovery)?
  court_case:
    description: Look up a court case
    slots:
      case_number: {description: The docket number, required: true}
      court: {description: Name of the court}
      year: {description: Year of filing, type: number}
    examples:
      - Find case [21-CV-4410](case_number) in the [Southern District of New York](court).
      - Get the details of docket number [558812](case_number), filed in [2018](year) at the [Supreme Court](court).
  company_lawsuits:
    description: Find lawsuits that involve a company
    slots:
      company: {description: Name of the company, required: true}
      case_type: {description: "Type of case, e.g. 'patent' or 'fraud'"}
      start_year: {description: Earliest year, type: number}
      end_year: {description: Latest year, type: number}
    examples:
      - Find [antitrust](case_type) lawsuits against [Oracle](company) from [2010](start_year) to [2016](end_year).
      - Has [General Motors](company) been sued since [2020](start_year)?
  find_lawyer:
    description: Find a lawyer
    slots:
      city: {description: "The city and state, e.g. Dallas, TX", required: true}
      specialty: {description: Area of law, required: true}
      max_fee: {description: Highest hourly fee, type: number}
    examples:
      - I need a [divorce](specialty) lawyer in [Phoenix, AZ](city) who charges under $[300](max_fee) an hour.
      - Find an attorney in [Atlanta](city) specializing in [immigration](specialty).
  artwork_details:
    description: Get details of an artwork
    slots:
      title: {description: Title of the work, required: true}
      artist: {description: Who made it}
      museum: {description: The museum that holds it}
    examples:
      - How big is [The Night Watch](title) by [Rembrandt](artist)?
      - Tell me about [Klimt](artist)'s '[The Kiss](title)' at the [Belvedere](museum).
  museum_hours:
    description: Get a museum's opening hours
    slots:
      museum_name: {description: Name of the museum, required: true}
      location: {description: The city where it is}
      day: {description: Day of the week}
    examples:
      - When is the [Museum of Modern Art](museum_name) in [New York](location) open on [Sunday](day)?
      - opening hours of the [prado](museum_name)
  find_concerts:
    description: Find concerts
    slots:
      location: {description: City to search in, required: true}
      genre: {description: Genre of music}
      artist: {description: The performer}
      max_price: {description: Highest ticket price, type: number}
    examples:
      - Find [indie rock](genre) concerts in [Glasgow](location) next month for under [60](max_price) pounds.
      - Is [Billie Eilish](artist) playing in [Los Angeles, CA](location) soon?
  instrument_price:
    description: Get the price of a musical instrument
    slots:
      brand: {description: The maker, required: true}
      model: {description: The model, required: true}
      finish: {description: Colour or finish}
    examples:
      - How much is a [Gibson](brand) [Les Paul](model) in [cherry sunburst](finish)?
      - Price of the [FP-30X](model) piano from [Roland](brand)?
  chord_progression:
    description: Generate a chord progression
    slots:
      key: {description: The musical key, required: true}
      length: {description: Number of chords, type: number}
      style: {description: Style of music}
    examples:
      - Give me a [jazz](style) progression of [8](length) chords in [B flat](key).
      - Generate chords in the key of [E minor](key).
  movie_showtimes:
    description: Find when a film is showing
    slots:
      movie: {description: Title of the film, required: true}
      location: {description: City or postcode, required: true}
      format: {description: "Screen format, such as IMAX or 3D"}
    examples:
      - When is [Dune Part Two](movie) showing in [Leeds](location) in [IMAX](format)?
      - showtimes for [past lives](movie) near [94110](location)
      - What films are on in [Dublin](location) this weekend?
  book_search:
    description: Search for books
    slots:
      title: {description: Title of the book}
      author: {description: Name of the author}
      genre: {description: The genre}
      limit: {description: Maximum number of results, type: number}
    examples:
      - Find [The Left Hand of Darkness](title) by [Ursula Le Guin](author).
      - Recommend [5](limit) [mystery](genre) novels.
      - what has [toni morrison](author) written?
  game_progress:
    description: Get a player's progress in a video game
    slots:
      game: {description: Name of the game, required: true}
      player_id: {description: The player's ID or gamer tag, required: true}
      platform: {description: "The gaming platform, e.g. Xbox"}
      level: {description: The level to look at, type: number}
    examples:
      - Show the stats of [NightOwl77](player_id) in [Rocket League](game) on [PlayStation](platform).
      - How did player [30918](player_id) do on level [12](level) of '[Celeste](game)'?
  board_game_rules:
    description: Get the rules of a board or card game
    slots:
      game_name: {description: Name of the game, required: true}
      players: {description: Number of players, type: number}
    examples:
      - What are the rules of [Ticket to Ride](game_name) for [3](players) players?
      - How do you play [gin rummy](game_name)?
  species_population:
    description: Get the population of a species
    slots:
      species: {description: Name of the species, required: true}
      region: {description: The area or country, required: true}
      year: {description: The year. Default is the latest., type: number}
    examples:
      - How many [snow leopards](species) live in [Nepal](region)?
      - Get the [2015](year) population of [gray wolves](species) in [Yellowstone National Park](region).
  gene_info:
    description: Get information on a gene
    slots:
      gene: {description: The gene's symbol, required: true}
      organism: {description: The organism. Default is 'human'.}
    examples:
      - What does the [BRCA2](gene) gene do?
      - Look up [Pax6](gene) in the [mouse](organism).
  cell_function:
    description: Describe the function of a part of a cell
    slots:
      organelle: {description: The part of the cell, required: true}
      cell_type: {description: The type of cell}
    examples:
      - What is the role of the [Golgi apparatus](organelle) in [nerve](cell_type) cells?
      - What do [ribosomes](organelle) do?
  rainfall:
    description: Get the rainfall of a place over a period
    slots:
      place: {description: Name of the place, required: true}
      period: {description: "The period, such as 'last week' or 'last year'", required: true}
    examples:
      - How much rain fell in [Manaus](place) in the [last six months](period)?
      - Get the precipitation for [the Scottish Highlands](place) for [last month](period).
  crime_rate:
    description: Get crime statistics
    slots:
      city: {description: Name of the city, required: true}
      state: {description: The state that the city is in}
      crime_type: {description: Kind of crime}
      year: {description: Year of the data, type: number}
    examples:
      - What was the [burglary](crime_type) rate in [Tampa](city), [Florida](state) in [2021](year)?
      - How safe is [Baltimore](city)?
  book_hotel:
    description: Book a hotel room
    slots:
      hotel_name: {description: Name of the hotel}
      location: {description: "The city, in the format 'City, Country'", required: true}
      nights: {description: Number of nights, type: number, required: true}
      guests: {description: Number of guests, type: number}
      room_type: {description: "Type of room, e.g. single or suite"}
    examples:
      - Book a [double](room_type) room at the [Grand Hyatt](hotel_name) in [Seoul, South Korea](location) for [3](nights) nights from April 9.
      - We are [4](guests) adults and need somewhere in [Porto](location) for [two](nights) nights.
      - Reserve a [deluxe](room_type) room in [Hotel Adlon](hotel_name), [Berlin](location), starting 2025-02-11.
  property_search:
    description: Search for homes for sale
    slots:
      location: {description: City or neighbourhood, required: true}
      property_type: {description: "Kind of home, such as condo or villa"}
      bedrooms: {description: Number of bedrooms, type: number}
      min_price: {description: Lowest price, type: number}
      max_price: {description: Highest price, type: number}
    examples:
      - Find a [3](bedrooms) bedroom [townhouse](property_type) in [Raleigh, NC](location) between $[300,000](min_price) and $[450,000](max_price).
      - Any [apartments](property_type) in [Lyon](location) for at most [200000](max_price)?
  convert_units:
    description: Convert between units of measurement
    slots:
      value: {description: The quantity to convert, type: number, required: true}
      from_unit: {description: The unit to convert from, required: true}
      to_unit: {description: The unit to convert to, required: true}
    examples:
      - Convert [26.2](value) [miles](from_unit) to [kilometers](to_unit).
      - How many [grams](to_unit) are there in [3](value) [ounces](from_unit)?
      - what is [70](value) [fahrenheit](from_unit) in [celsius](to_unit)
  train_model:
    description: Train a machine learning model
    slots:
      dataset: {description: Name of the data set, required: true}
      algorithm: {description: The algorithm to use, required: true}
      epochs: {description: Number of passes over the data, type: number}
      learning_rate: {description: Step size of the optimizer, type: number}
      target: {description: The column to predict}
    examples:
      - Train a [random forest](algorithm) on the [iris](dataset) dataset to predict [species](target).
      - Fit [logistic regression](algorithm) to [churn_2023.csv](dataset) for [20](epochs) epochs with a learning rate of [0.001](learning_rate).
  plot_chart:
    description: Plot a chart from a table
    slots:
      x_column: {description: Column for the x axis, required: true}
      y_column: {description: Column for the y axis, required: true}
      chart_type: {description: Kind of chart, values: {line: [], bar: [], scatter: []}}
      title: {description: Title of the chart}
    examples:
      - Plot [revenue](y_column) against [month](x_column) as a [bar](chart_type) chart titled "[Sales by month](title)".
      - Make a [scatter](chart_type) plot with '[age](x_column)' on the x axis and '[income](y_column)' on the y axis.
  sentiment:
    description: Analyse the sentiment of a text
    slots:
      text: {description: The text to analyse, required: true}
      language: {description: Language of the text}
    examples:
      - What's the sentiment of "[The battery died after two days](text)"?
      - 'Analyze the tone of this [Spanish](language) review: [me encantó el servicio](text)'
  get_news:
    description: Get news headlines
    slots:
      topic: {description: The subject of the news, required: true}
      country: {description: Country to take the news from}
      count: {description: Number of articles, type: number}
    examples:
      - Give me [3](count) headlines about [electric cars](topic) from [Germany](country).
      - latest [tennis](topic) news
      - What's in the news?
  list_invoices:
    description: List a customer's invoices
    slots:
      customer_id: {description: Unique identifier of the customer, required: true}
      status: {description: Only invoices in this state, values: {paid: [], open: [], void: []}}
      page: {description: Page number. Default is 1., type: number}
      page_size: {description: Results on each page. Default is 20., type: number}
      cursor: {description: Token for the next page}
    examples:
      - List the [open](status) invoices of customer [cus_81KD](customer_id), [50](page_size) per page.
      - Can you open page [2](page) of the invoices for the client with ID '[C-3391](customer_id)'?
      - Show all invoices.
  update_device:
    description: Change the settings of a network device
    slots:
      device_id: {description: Identifier of the device, required: true}
      hostname: {description: The new host name}
      vlan: {description: VLAN number, type: number}
      api_key: {description: Key that authenticates the request}
      site: {description: Name of the site}
    examples:
      - Move device '[sw-204](device_id)' at the site '[Rotterdam DC](site)' to VLAN [30](vlan), using the API key '[k9Xa77](api_key)'.
      - Set the hostname of device [5521](device_id) to [edge-router-2](hostname).
  change_drink:
    description: Change a drink in an order
    slots:
      drink: {description: The drink to change, required: true}
      size: {description: Size of the cup, values: {small: [], medium: [], large: []}}
      milk: {description: Type of milk}
      instructions: {description: Any special instructions}
    examples:
      - Make my [cappuccino](drink) a [large](size) with [oat](milk) milk.
      - I ordered a small [flat white](drink). Could you change it to [medium](size) and add the note '[extra hot](instructions)'?
  order_ride:
    description: Order a taxi
    slots:
      pickup: {description: Pickup address, required: true}
      dropoff: {description: Where to go}
      ride_type: {description: Kind of car, values: {standard: [], comfort: [], van: []}}
      max_wait: {description: Longest wait in minutes, type: number}
    examples:
      - Get me a [van](ride_type) from [18 Elm Street](pickup) to [Gatwick Airport](dropoff).
      - I need a ride at [420 Market St, San Jose](pickup) and can wait [10](max_wait) minutes at most.
      - call me a cab
  local_time:
    description: Get the time in a place
    slots:
      city: {description: Name of the city, required: true}
      country: {description: Name of the country}
    examples:
      - What time is it in [Lima](city), [Peru](country)?
      - current time in [auckland](city)
      - what time is it?
  find_doctor:
    description: Find a doctor
    slots:
      specialty: {description: Medical specialty, required: true}
      location: {description: "Where to search, in the format 'City, State'", required: true}
      insurance: {description: The insurance provider}
    examples:
      - I'm looking for a [dermatologist](specialty) in [Madison, WI](location) who takes [Aetna](insurance).
      - My knee has hurt for 3 weeks. Can you find an [orthopedic surgeon](specialty) near [Sacramento](location)?
  patient_record:
    description: Get a patient's record
    slots:
      patient_id: {description: The patient's identifier, required: true}
      sections: {description: Parts of the record to return, many: true}
    examples:
      - Get the [allergies](sections) and [medications](sections) of patient [P20931](patient_id).
      - Pull up the chart for patient ID [66120](patient_id).
  compare_products:
    description: Compare products
    slots:
      products: {description: Names of the products to compare, many: true, required: true}
      criterion: {description: What to compare them by}
    examples:
      - Compare the [Pixel 8](products) and the [iPhone 15](products) on [battery life](criterion).
      - 'Which is better: [Kindle](products), [Kobo](products) or [Boox](products)?'
  invite_members:
    description: Invite people to a workspace
    slots:
      emails: {description: Addresses to invite, many: true, required: true}
      workspace: {description: Name of the workspace, required: true}
      role: {description: Their role, values: {admin: [], member: [], guest: []}}
    examples:
      - invite [a.ng@example.com](emails) and [bo@example.com](emails) to [Northwind](workspace) as [guest](role)
      - Add [ops@example.org](emails) to the [marketing](workspace) workspace.
      - invite some people
  book_tour:
    description: Book a guided tour of a sight
    slots:
      sight: {description: The name of the place to visit, required: true}
      town: {description: The town that it is in}
      party_size: {description: The number of visitors, type: number}
      gate: {description: The gate to meet at, type: number}
      lead_guest: {description: The name to put on the booking}
    examples:
      - book a tour of [St Paul's Cathedral](sight) for [3](party_size)
      - A tour for [two](party_size) at [Hadrian's Wall](sight), please, in the name of [Okafor](lead_guest).
      - reserve a tour for [5](party_size) of [Juliet's House](sight) in [Verona](town), meeting at gate [2](gate)
      - We'd like to see the [Alhambra](sight) in [Granada](town). There are [8](party_size) of us. Put it under [Mei Tanaka](lead_guest).
      - book a tour
  book_court:
    description: Reserve a tennis court at a club
    slots:
      club: {description: The club's name, required: true}
      court_number: {description: Which court, type: number}
      players: {description: How many people will play, type: number}
    examples:
      - get us a court for [4](players) at [Queen's Club](club)
      - reserve court [7](court_number) at [Riverside](club) for [two](players)
      - book a court at [King's Park Tennis](club)
      - I need a court for [3](players)
  order_takeaway:
    description: Order food from a takeaway
    slots:
      shop: {description: The name of the takeaway, required: true}
      dish: {description: What to order, required: true}
      portions: {description: The number of people to feed, type: number}
    examples:
      - order [lamb curry](dish) for [6](portions) from [Raja's Kitchen](shop)
      - get [fish and chips](dish) from [Harry's](shop)
      - Can you order from [Mama Rosa's Pizzeria](shop) for [two](portions)?
      - order some food
  search_wiki:
    description: Search the company's wiki
    slots:
      query: {description: What to look for, required: true}
      max_results: {description: How many pages to return, type: number}
    examples:
      - search the wiki for [how to request a new laptop](query)
      - look up [parental leave in Germany](query) on the wiki
      - find the top [3](max_results) wiki pages about [rotating database passwords](query)
      - is there anything in the wiki on [travel expenses](query)?
      - search for [on-call handover checklist](query)
      - search the wiki
  generate_video:
    description: Generate a short video from a description
    slots:
      prompt: {description: What the video should show, required: true}
      seconds: {description: Its length, type: number}
    examples:
      - make a video of [waves breaking on a black beach](prompt)
      - animate [a robot watering tulips](prompt)
      - create a [10](seconds) second clip showing [two kites over a field](prompt)
      - render [an owl landing on a fence at dusk](prompt)
      - generate a video
  add_card:
    description: Add a card to a kanban board
    slots:
      title: {description: The card's title, required: true}
      column: {description: The column to put it in}
      board: {description: The board's name}
    examples:
      - add a card titled [Export is slow on Safari](title)
      - new card called [Update the privacy notice](title), in the [Backlog](column) column
      - "add a card to the [Marketing](board) board: [draft the spring newsletter](title)"
      - create a card named [fix flaky checkout test](title) on the [platform](board) board
      - put a card about [renewing the certificate](title) in [Doing](column)
      - add a card
  set_status:
    description: Set the user's chat status
    slots:
      text: {description: The status message, required: true}
    examples:
      - set my status to [out for lunch](text)
      - change my status to [Working from home today](text)
      - "status: [in a workshop until noon](text)"
      - update my status
  drop_index:
    description: Drop an index from a collection
    slots:
      index: {description: The name of the index, required: true}
      collection: {description: The collection that has it}
    examples:
      - drop the index [by_email](index)
      - drop index [created](index) on [orders](collection)
      - remove the [slug](index) index from the [posts](collection) collection
      - drop the index
      - drop that index please
      - drop the unused index
  unfollow:
    description: Stop following an account
    slots:
      account: {description: The account's handle or name, required: true}
    examples:
      - unfollow [@daily_otters](account)
      - stop following [Priya Nair](account)
      - unfollow [marek](account)
      - unfollow him
      - unfollow that annoying account
  book_cabin:
    description: Book a holiday cabin
    slots:
      region: {description: Where the cabin is, required: true}
      nights: {description: The length of the stay, type: number}
      guests: {description: The number of guests, type: number}
      booked_by: {description: The customer's full name}
    examples:
      - a cabin for [4](guests) in [Lapland](region) for [3](nights) nights
      - I need a cabin in [Nova Scotia](region). It is for [Tomas Berg](booked_by).
      - book a cabin for [six](guests) near [Lake Tahoe](region) under [Alvarez](booked_by)
      - We are [5](guests) and want a cabin in the [Black Forest](region). The booking is in the name of [Ines Duarte](booked_by).
