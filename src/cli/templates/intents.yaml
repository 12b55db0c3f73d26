# yaml-language-server: $schema=schemas/intents.schema.json
#
# Give each intent five or more phrases that ask for it, or add them with `:add NAME` in
# `intently repl`. For example:
#
# intents:
#   track_order:
#     description: Say where an order is
#     examples:
#       - where is my parcel
#       - has my order shipped yet
# out_of_scope:
#   - tell me a joke

version: 2

intents:
