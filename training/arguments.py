#!/usr/bin/env python3
"""Fits the argument model, and cross-validates it on tools that it has not seen.

    cargo build --release
    python training/arguments.py [CALLS.jsonl ...]
    cargo build --release

It needs numpy and PyYAML, and writes src/semantic/arguments/weights.bin. The features come from the binary, so they
are exactly those of a detection. It learns from training/tools.yaml, and from files whose lines are like this:

    {"tools": [TOOL], "prompts": [{"text": "...", "tool": "NAME", "arguments": {"SLOT": [ACCEPTED, ...]}}]}
"""

import argparse
import json
import re
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parent.parent
WEIGHTS = ROOT / "src/semantic/arguments/weights.bin"
MARK = re.compile(r"\[([^\]]+)\]\((\w+)\)")

# Several small networks are averaged into one hidden layer, whose width is `HIDDEN` in network.rs.
NETWORKS, WIDTH = 4, 16
EPOCHS, BATCH, RATE, DECAY, DROPOUT = 20, 24, 0.006, 0.05, 0.2
FOLDS = 4
THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7)

Array = NDArray[Any]
Json = dict[str, Any]


@dataclass
class Prompt:
    source: str
    tool: str
    text: str
    accepted: dict[str, list[Any]]

    def accepts(self, pair: Json) -> bool:
        values = [it for own in self.accepted.get(pair["slot"], []) for it in (own if isinstance(own, list) else [own])]
        typed = self.text.encode()[slice(*pair["span"])].decode()
        # A mark holds a number as it was typed, with or without its unit.
        is_marked = self.source == "tools.yaml" and any(re.match(rf"\W?{re.escape(it)}\D*$", typed) for it in values)
        return plain(pair["value"]) in map(plain, values) or (is_marked and not isinstance(pair["value"], str))

    def spelt_out(self) -> set[str]:
        def is_in_text(value: object) -> bool:
            is_scalar = isinstance(value, int | float | str) and not isinstance(value, bool) and plain(value) != ""
            return is_scalar and str(value).removesuffix(".0").lower() in self.text.lower()

        return {slot for slot, values in self.accepted.items() if any(map(is_in_text, values))}


@dataclass
class Case:
    """A prompt with its pairs of a candidate and a slot."""

    prompt: Prompt
    features: Array
    slots: Array
    spans: Array
    is_many: Array
    is_right: Array


@dataclass
class Network:
    inputs: Array
    biases: Array
    output: Array
    bias: Array

    def parts(self) -> list[Array]:
        return [self.bias, self.output, self.biases, self.inputs]

    def hidden(self, features: Array) -> Array:
        return np.asarray(np.maximum(features @ self.inputs + self.biases, 0))

    def odds(self, hidden: Array) -> Array:
        return np.asarray(np.exp(np.clip(hidden @ self.output + self.bias, -30, 30)))


def plain(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:g}"
    return "".join(filter(str.isalnum, str(value).lower()))


def marked_prompts(intents: Json) -> Iterator[Prompt]:
    for name, intent in intents.items():
        for example in intent.pop("examples"):
            accepted: dict[str, list[Any]] = {}
            for value, slot in MARK.findall(example):
                accepted.setdefault(slot, []).extend([value, re.sub("^(the|a) ", "", value)])
            yield Prompt("tools.yaml", name, MARK.sub(r"\1", example), accepted)


def read_calls(path: Path) -> tuple[list[Json], list[Prompt]]:
    tools: dict[str, Json] = {}
    prompts = []
    for line in path.read_text(encoding="utf-8").strip().split("\n"):
        group = json.loads(line)
        for tool in group["tools"]:
            # Underscores keep tools of one name apart, and add no word to it.
            name = tool["name"]
            while name in tools:
                name += "_"
            own = [it for it in group["prompts"] if it["tool"] == tool["name"]]
            prompts += [Prompt(path.name, name, it["text"], it["arguments"]) for it in own]
            if own:
                tools[name] = tool | {"name": name}
    return list(tools.values()), prompts


def cases_of(binary: Path, project: Path, prompts: list[Prompt]) -> Iterator[Case]:
    requests = "".join(json.dumps({"text": it.text, "intent": it.tool}) + "\n" for it in prompts)
    lines = subprocess.check_output([binary, "pairs"], input=requests.encode(), cwd=project).splitlines()
    for prompt, pairs in zip(prompts, map(json.loads, lines), strict=True):
        slots, spans, is_many = (np.array([pair[key] for pair in pairs]) for key in ("slot", "span", "many"))
        features = np.array([pair["features"] for pair in pairs], np.float32)
        yield Case(prompt, features, slots, spans, is_many, np.array([prompt.accepts(pair) for pair in pairs]))


def read_cases(binary: Path, calls: list[Path]) -> list[Case]:
    project = yaml.safe_load((ROOT / "training/tools.yaml").read_text(encoding="utf-8"))
    prompts = list(marked_prompts(project["intents"]))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "intents.yaml").write_text(json.dumps(project), encoding="utf-8")
        cases = list(cases_of(binary, folder, prompts))
        for number, path in enumerate(calls):
            tools, prompts = read_calls(path)
            (folder / "tools.json").write_text(json.dumps(tools), encoding="utf-8")
            command = [str(binary), "init", str(number), "--from", "tools.json"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            cases += cases_of(binary, folder / str(number), prompts)
    return cases


def fit(cases: list[Case]) -> Network:
    cases = [case for case in cases if len(case.slots)]
    everything = np.concatenate([case.features for case in cases])
    mean, spread = everything.mean(0), everything.std(0) + 0.05
    contests = [
        ((case.features[rows] - mean) / spread, case.is_right[rows], case.is_many[rows])
        for case in cases
        for rows in (case.slots == slot for slot in np.unique(case.slots))
    ]
    networks = [fit_one(contests, np.random.default_rng(seed)) for seed in range(NETWORKS)]
    # The scaling goes into the weights, so that the product needs none.
    inputs = np.concatenate([it.inputs for it in networks], axis=1) / spread[:, None]
    biases = np.concatenate([it.biases for it in networks]) - mean @ inputs
    output = np.concatenate([it.output for it in networks]) / NETWORKS
    return Network(inputs, biases, output, np.mean([it.bias for it in networks], axis=0))


def fit_one(contests: list[tuple[Array, Array, Array]], random: np.random.Generator) -> Network:
    """AdamW. A contest is one slot's candidates in one prompt."""
    inputs, output = random.normal(0, 0.07, (contests[0][0].shape[1], WIDTH)), random.normal(0, 0.1, WIDTH)
    network = Network(*(it.astype(np.float32) for it in (inputs, np.zeros(WIDTH), output, np.full(1, -2))))
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in network.parts()]
    orders = (random.permutation(len(contests)) for _ in range(EPOCHS))
    batches = [order[first : first + BATCH] for order in orders for first in range(0, len(order), BATCH)]
    for step, batch in enumerate(batches, 1):
        slopes = gradients(network, [contests[number] for number in batch], random)
        for part, slope, (first, second), decay in zip(network.parts(), slopes, moments, (0, DECAY) * 2, strict=True):
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            change = first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.99**step)) + 1e-8)
            part -= RATE * (1 - step / len(batches)) * (change + decay * part)
    return network


def gradients(network: Network, batch: list[tuple[Array, Array, Array]], random: np.random.Generator) -> list[Array]:
    """Of a softmax over a slot's candidates and "empty". Where a slot takes many, each stands alone."""
    features, is_right, is_many = (np.concatenate(column) for column in zip(*batch, strict=True))
    contest = np.repeat(np.arange(len(batch)), [len(it[1]) for it in batch])
    kept = (random.random((len(batch), features.shape[1])) > DROPOUT) / np.float32(1 - DROPOUT)
    features = features * kept[contest]
    hidden = network.hidden(features)
    odds = network.odds(hidden)
    chances = odds / (1 + np.where(is_many, odds, np.bincount(contest, odds)[contest]))
    right = odds * is_right
    targets = np.where(is_many, is_right, right / (np.bincount(contest, right)[contest] + 1e-30))
    errors = ((chances - targets) / len(batch)).astype(np.float32)
    back = np.outer(errors, network.output) * (hidden > 0)
    return [errors.sum(keepdims=True), hidden.T @ errors, back.sum(0), features.T @ back]


def choose(network: Network, case: Case) -> list[tuple[int, float]]:
    """The chosen pairs with their chances, as in assign.rs."""
    if not len(case.slots):
        return []
    odds = network.odds(network.hidden(case.features)).astype(float)
    starts, ends = case.spans.T
    overlap = (starts[:, None] < ends) & (starts < ends[:, None])
    same = case.slots[:, None] == case.slots
    excludes = same & (~case.is_many[:, None] | overlap) & ~np.eye(len(odds), dtype=bool)
    contests = overlap & ~same
    odds = odds / (1 + contests @ (odds / (1 + excludes @ odds)))
    chances = odds / (odds + 1 + excludes @ odds)
    chosen: list[int] = []
    for pair in np.argsort(-chances)[: (chances >= min(THRESHOLDS)).sum()]:
        if not (excludes | contests)[pair, chosen].any():
            chosen.append(pair)
    return [(pair, chances[pair]) for pair in chosen]


def cross_validate(cases: list[Case]) -> None:
    folds = [zlib.crc32(case.prompt.tool.rstrip("_").encode()) % FOLDS for case in cases]
    both = list(zip(cases, folds, strict=True))
    networks = [fit([case for case, fold in both if fold != left_out]) for left_out in range(FOLDS)]
    results = [(case, choose(networks[fold], case)) for case, fold in both]
    for source in dict.fromkeys(case.prompt.source for case in cases):
        for threshold in THRESHOLDS:
            found: list[bool] = []
            wrong: list[bool] = []
            for case, chosen in (it for it in results if it[0].prompt.source == source):
                sure = [pair for pair, chance in chosen if chance >= threshold]
                given = {case.slots[pair] for pair in sure}
                bad = {case.slots[pair] for pair in sure if not case.is_right[pair]}
                found += [slot in given - bad for slot in case.prompt.spelt_out()]
                wrong += [slot in bad for slot in given]
            print(f"{source} at {threshold}: {np.mean(found):.1%} found, {np.mean(wrong):.1%} wrong")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("calls", nargs="*", type=Path)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/intently")
    arguments = parser.parse_args()
    cases = read_cases(arguments.binary.resolve(), arguments.calls)
    cross_validate(cases)
    WEIGHTS.write_bytes(b"".join(part.astype("<f4").tobytes() for part in fit(cases).parts()))


if __name__ == "__main__":
    main()
