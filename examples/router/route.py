"""Turn the prompt in the arguments, or else all of stdin, into calls of the tools in tools.json."""

import json
import sys
from pathlib import Path

from intently import Detector

SHORTLIST = 5


def main() -> None:
    prompt = " ".join(sys.argv[1:]) or sys.stdin.read()
    found = Detector(Path(__file__).resolve().parent).detect(prompt, shortlist=SHORTLIST)
    for tool in found.intents:
        call = json.dumps({"name": tool.name, "arguments": tool.arguments})
        if tool.missing:
            print(f"ask for {', '.join(it.slot for it in tool.missing)}, then call {call}")
        elif tool.dangerous:
            print(f"confirm, then call {call}")
        else:
            print(f"call {call}")
    if not found.intents:
        print(f"ask the LLM, with the schemas of {', '.join(found.shortlist or [])}")


if __name__ == "__main__":
    main()
