# The LLM is asked only about phrases in doubt. Without a server, the local result stands.
version: 2
settings:
  llm:
    url: http://127.0.0.1:11434/v1
    model: qwen2.5:3b
    timeout: 10
intents:
  refund:
    description: The customer wants their money back
    examples:
      - I want a refund
      - give me my money back
      - please reimburse me for this order
      - can I return this for a refund
      - credit the payment back to my card
  exchange:
    description: The customer wants another item in place of this one
    examples:
      - I want to exchange this
      - can I swap it for a larger size
      - send me a replacement
      - can I return this for another colour
      - trade it for a different model
