"""The record of one detection. The manual's page on commands describes each field."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

Json = dict[str, Any]
Outcome = Literal["match", "ambiguous", "none", "error"]
Why = Literal["unsure", "indirect", "conditional", "unread"]


@dataclass(frozen=True, kw_only=True)
class Entity:
    """One value of a slot. `text[span[0]:span[1]]` of the phrase is its `text`."""

    slot: str
    text: str
    value: Any
    span: tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class MissingSlot:
    """A required slot with no value, and the question that asks for it."""

    slot: str
    ask: str | None


@dataclass(frozen=True, kw_only=True)
class Unread:
    """Words that narrow a request, and that no slot, example or keyword accounts for."""

    text: str
    span: tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Match:
    """One intent that a phrase asks for."""

    name: str
    confidence: float
    stage: str
    clause: str
    span: tuple[int, int]
    slots: dict[str, str]
    arguments: dict[str, Any]
    entities: list[Entity]
    excluded: list[Entity]
    unread: list[Unread]
    missing: list[MissingSlot]
    dangerous: bool
    action: str | None
    params: Any
    reply: str | None
    domain: str | None
    keyword: str | None


@dataclass(frozen=True, kw_only=True)
class Suggestion(Match):
    """What a clause that matches nothing probably asks for. Ask the user before acting on it."""

    why: Why


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """An intent's confidence for the phrase as a whole."""

    name: str
    confidence: float


@dataclass(frozen=True, kw_only=True)
class Choice:
    """One reading of an ambiguous clause."""

    name: str
    description: str | None
    action: str | None


@dataclass(frozen=True, kw_only=True)
class Fallback:
    """What `rules.yaml` says to do when nothing matches."""

    intent: str | None
    action: str | None


@dataclass(frozen=True, kw_only=True)
class Question:
    """A question to the user. `about` has the request with its values so far, or the options of a choice."""

    kind: Literal["slot", "confirmation", "choice"]
    slot: str | None
    about: list[Match]
    text: str


@dataclass(frozen=True, kw_only=True)
class Turn:
    """One turn of a conversation. Act on `run` alone, and show `say`."""

    run: list[Match]
    question: Question | None
    say: str
    taken_as: Literal["request", "reply", "follow_up", "nothing"]
    state: Json


class Detection:
    """What a phrase asks for. The record is parsed when a field is first read."""

    def __init__(self, record_json: str) -> None:
        self._json = record_json

    def to_dict(self) -> Json:
        """The record as `intently detect --json` prints it."""
        record: Json = json.loads(self._json)
        return record

    def to_json(self) -> str:
        return self._json

    @cached_property
    def _fields(self) -> Json:
        return self.to_dict()

    @property
    def text(self) -> str:
        return str(self._fields["text"])

    @property
    def outcome(self) -> Outcome:
        outcome: Outcome = self._fields["outcome"]
        return outcome

    @cached_property
    def intents(self) -> list[Match]:
        """The intents that matched, best first."""
        return [_match(match) for match in self._fields["intents"]]

    @property
    def best(self) -> Match | None:
        return self.intents[0] if self.intents else None

    @property
    def candidates(self) -> list[Candidate]:
        return [Candidate(**candidate) for candidate in self._fields["candidates"]]

    @property
    def shortlist(self) -> list[str] | None:
        """The intents to hand to an LLM, best first, if the call asked for them."""
        names = self._fields.get("shortlist")
        return None if names is None else list(names)

    @property
    def options(self) -> list[Choice]:
        """The intents to ask the user about, if a clause is ambiguous."""
        return [Choice(**option) for option in self._fields["options"]]

    @property
    def suggestion(self) -> Suggestion | None:
        fields = self._fields.get("suggestion")
        return Suggestion(**vars(_match(fields)), why=fields["why"]) if fields else None

    @property
    def negated(self) -> list[str]:
        return list(self._fields["negated"])

    @property
    def mentioned(self) -> list[str]:
        return list(self._fields["mentioned"])

    @property
    def fallback(self) -> Fallback | None:
        fallback = self._fields["fallback"]
        return Fallback(**fallback) if fallback else None

    @property
    def response(self) -> str | None:
        """The matched intents' replies."""
        response: str | None = self._fields["response"]
        return response

    @property
    def reason(self) -> str | None:
        """Why nothing matched, or why the request was refused."""
        reason: str | None = self._fields["reason"]
        return reason

    @property
    def warnings(self) -> list[str]:
        return list(self._fields["warnings"])

    @cached_property
    def turn(self) -> Turn | None:
        """What to run and what to say, if the request had a `state`."""
        turn = self._fields.get("turn")
        return _turn(turn) if turn else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Detection) and self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)

    def __repr__(self) -> str:
        names = [match.name for match in self.intents]
        return f"Detection(text={self.text!r}, outcome={self.outcome!r}, intents={names!r})"


def _turn(fields: Json) -> Turn:
    return Turn(
        run=[_match(match) for match in fields["run"]],
        question=_question(fields["question"]) if fields["question"] else None,
        say=fields["say"],
        taken_as=fields["taken_as"],
        state=fields["state"],
    )


def _question(fields: Json) -> Question:
    about = [_match(match) for match in fields["about"]]
    return Question(kind=fields["kind"], slot=fields.get("slot"), about=about, text=fields["text"])


def _entity(fields: Json) -> Entity:
    return Entity(slot=fields["slot"], text=fields["text"], value=fields["value"], span=tuple(fields["span"]))


def _match(fields: Json) -> Match:
    return Match(
        name=fields["name"],
        confidence=fields["confidence"],
        stage=fields["stage"],
        clause=fields["clause"],
        span=tuple(fields["span"]),
        slots=fields.get("slots", {}),
        arguments=fields.get("arguments", {}),
        entities=[_entity(entity) for entity in fields.get("entities", [])],
        excluded=[_entity(entity) for entity in fields.get("excluded", [])],
        unread=[Unread(text=words["text"], span=tuple(words["span"])) for words in fields.get("unread", [])],
        missing=[MissingSlot(**missing) for missing in fields.get("missing", [])],
        dangerous=fields.get("dangerous", False),
        action=fields.get("action"),
        params=fields.get("params"),
        reply=fields.get("reply"),
        domain=fields.get("domain"),
        keyword=fields.get("keyword"),
    )
