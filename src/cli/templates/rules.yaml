# yaml-language-server: $schema=schemas/rules.schema.json
#
# Optional keyword rules, for where exact words matter. For example:
#
# domains:
#   account:
#     intents:
#       close: {keywords: [close account, delete account], tier: guard}

version: 2
