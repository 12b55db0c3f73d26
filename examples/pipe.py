"""Keeps one `intently detect` open as a child process: python3 examples/pipe.py

Set INTENTLY to the binary's path if it is not on the PATH.
"""

import json
import os
import subprocess
from typing import Any


class Detector:
    """Loads the model once, and then answers each message in a millisecond or two."""

    def __init__(self, *options: str) -> None:
        command = [os.environ.get("INTENTLY", "intently"), "detect", "--json", "--input", "jsonl", *options]
        self.child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def detect(self, text: str, only: list[str] | None = None) -> dict[str, Any]:
        assert self.child.stdin and self.child.stdout
        print(json.dumps({"text": text, "only": only}), file=self.child.stdin, flush=True)
        line = self.child.stdout.readline()
        if not line:
            raise RuntimeError(f"intently exited with {self.child.wait()}")
        record: dict[str, Any] = json.loads(line)
        return record

    def close(self) -> None:
        self.child.communicate()


def main() -> None:
    detector = Detector()
    for message in ["Two things.\nSend me a selfie, and remind me to stretch at 5", "docker ps", "lovely day"]:
        record = detector.detect(message)
        print(repr(message), "->", sorted(intent["name"] for intent in record["intents"]))
    detector.close()


if __name__ == "__main__":
    main()
