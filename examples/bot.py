"""A bot that asks for what is missing, takes corrections and confirms: python3 examples/bot.py"""

import sys

from intently import Detector

INTENTS = """
intents:
  pay:
    examples: ["send $20 to [Maria](payee)", "pay [Ivan](payee) back", make a payment, transfer some money]
    slots:
      payee: {required: true, ask: "Who gets it?"}
      amount: {type: money, required: true, ask: "How much?"}
    confirm: "Send {amount} to {payee}?"
    reply: Sent.
  balance:
    examples: [what is my balance, how much money do I have]
    reply: You have $900.
"""

conversation = Detector.from_yaml(INTENTS).conversation()
for line in sys.stdin:
    turn = conversation.say(line.strip())
    for match in turn.run:
        print(f"[{match.name} {match.arguments}]")  # Call your own function here.
    print(turn.say or "I can make a payment, or show your balance.", flush=True)
