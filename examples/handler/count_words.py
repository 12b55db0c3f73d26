"""A handler reads {"record": ..., "intent": ...} from stdin, and prints its reply."""

import json
import sys


def main() -> None:
    intent = json.load(sys.stdin.buffer)["intent"]
    quote: str = intent.get("slots", {}).get("quote", "")
    print(f"That is {len(quote.split())} words." if quote else "Put the text in double quotes.")


if __name__ == "__main__":
    main()
