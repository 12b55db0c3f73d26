version: 1
settings: {keyword_match: word, rule_scoring: evidence, fuzzy_threshold: 0.85, stem: english}
replace: {hlep: help}
intent_flags:
  has_help: {keywords: [help], negative_keywords: [no help], description: Asks for help}
intent_rules:
  - {name: help, conditions: {has_help: T}, action: show_help, priority: 1, description: Show help}
fallback: {intent: chat, action: talk, only_questions: true}
domains:
  account:
    boosters: [account]
    needs_booster: true
    intents:
      close: {keywords: [close account], regex: ['\bwipe\b'], unless: [pretend], tier: guard}
      balance: {keywords: [balance], tier: priority}
grammar:
  - {intent: print_ticket, verbs: [print], objects: [ticket*]}
vectors:
  dictionary: words.csv
  tolerance: 2
  actions: {greet: ahoy}
language:
  prohibitions: [nie]
