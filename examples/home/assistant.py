"""A home assistant that prints what it would do: python3 examples/home/assistant.py

It reads one phrase a line from stdin. Set INTENTLY to the binary's path if it is not on the PATH.
"""

import json
import os
import sys
from pathlib import Path
from subprocess import PIPE, Popen

project = str(Path(__file__).resolve().parent)
command = [os.environ.get("INTENTLY", "intently"), "detect", "--strict", "--input", "jsonl", "--project", project]
state: object = {}
with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as child:
    assert child.stdin and child.stdout
    for line in sys.stdin:
        print(json.dumps({"text": line.strip(), "state": state}), file=child.stdin, flush=True)
        answer = child.stdout.readline() or sys.exit(f"intently exited with {child.wait()}")
        # A refused phrase has no turn, and intently says why on stderr.
        turn = json.loads(answer).get("turn") or {"run": [], "say": "", "state": state}
        state = turn["state"]
        for match in turn["run"]:
            print("Would run", match["name"], json.dumps(match.get("arguments", {})), flush=True)
        if turn["say"] or not turn["run"]:
            print(turn["say"] or "Nothing to do.", flush=True)
