"""The detector: a thin layer over the Rust library."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Literal, TypedDict

from . import _native
from ._errors import IntentlyError
from ._record import Detection, Json, Turn

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Python sees a Ctrl-C only between two calls into Rust, so a batch goes in steps of this size.
STEP_PHRASES = 512
STEP_CHARACTERS = 32_000

# A forked process has the parent's detectors without their threads, so they can be neither used nor freed.
_inherited: list[_native.Detector] = []


class DetectorOptions(TypedDict, total=False):
    """Choices that beat the project's settings, as the command's flags do."""

    profile: str | None
    stages: Sequence[str] | None
    scoring: Literal["calibrated", "nearest"] | None
    choose: bool | None
    model: str | None
    precision: Literal["int8", "f32"] | None
    threads: int | None
    offline: bool | None
    cache_dir: str | os.PathLike[str] | None


class RequestOptions(TypedDict, total=False):
    """Choices for one call.

    `answers` is the intent and the slot that the phrase was asked for. `values` adds to listed slots: for each
    slot, a list of names, or a dict from names to the words for them. `state` makes the phrase a turn of a
    conversation, which `Detector.conversation` does for you.
    """

    only: Collection[str] | None
    except_: Collection[str] | None
    profile: str | None
    top: int | None
    shortlist: int | None
    single: bool | None
    choose: bool | None
    now: datetime | str | None
    answers: tuple[str, str] | None
    state: Json | None
    values: dict[str, list[str] | dict[str, list[str]]] | None
    explain: bool | None


class Detector:
    """Tells what phrases ask for. Build one, and share it between threads or pickle it.

    The model is loaded when the first phrase needs it, or by `load_model`.
    """

    def __init__(self, project: str | os.PathLike[str] = ".", **options: Unpack[DetectorOptions]) -> None:
        """Loads the project in a folder."""
        self._start(_native.Project.open(project), options)

    @classmethod
    def from_yaml(cls, intents: str = "", rules: str = "", **options: Unpack[DetectorOptions]) -> Detector:
        """From the text of the two files. Either may be empty."""
        detector = cls.__new__(cls)
        detector._start(_native.Project.from_yaml(intents, rules), options)
        return detector

    @property
    def intent_names(self) -> list[str]:
        return self._project.intent_names()

    def load_model(self) -> None:
        """Downloads and loads the model now, so that no phrase waits for it."""
        self._own().load_model()

    def detect(self, text: str, **options: Unpack[RequestOptions]) -> Detection:
        """A request that is refused, such as one over 64 KiB, gives a record with the outcome `error`."""
        return Detection(self._own().detect([text], _request(options))[0])

    def detect_batch(self, texts: Iterable[str], **options: Unpack[RequestOptions]) -> list[Detection]:
        """The records that `detect` would give, in order, on all the cores."""
        if isinstance(texts, str):
            raise TypeError("detect_batch takes several phrases; for one, use detect")
        request = _request(options)
        return [Detection(record) for step in _steps(texts) for record in self._own().detect(step, request)]

    def conversation(self, state: Json | None = None) -> Conversation:
        """Starts a conversation, or goes on with one from its last `state`."""
        return Conversation(self, state)

    def __getstate__(self) -> tuple[bytes, DetectorOptions]:
        return self._project.to_bytes(), self._options

    def __setstate__(self, state: tuple[bytes, DetectorOptions]) -> None:
        self._start(_native.Project.from_bytes(state[0]), state[1])

    def __del__(self) -> None:
        if getattr(self, "_process", None) not in (None, os.getpid()):
            _inherited.append(self._detector)

    def _start(self, project: _native.Project, options: DetectorOptions) -> None:
        _refuse_unknown(options, DetectorOptions.__optional_keys__)
        if str(options.get("scoring")) == "fitted":
            warnings.warn("the scorer `fitted` is gone, and `calibrated` takes its place", stacklevel=3)
            options = {**options, "scoring": "calibrated"}
        self._project = project
        self._options = options
        self._detector = _native.Detector(project, options)
        self._process = os.getpid()

    def _own(self) -> _native.Detector:
        """The native detector of this very process."""
        if self._process != os.getpid():
            _inherited.append(self._detector)
            self._start(self._project, self._options)
        return self._detector


class Conversation:
    """Asks for missing values, takes corrections and confirms. Keep one for each user.

    `state` is plain JSON. Store it to go on later, or in another process.
    """

    def __init__(self, detector: Detector, state: Json | None = None) -> None:
        self._detector = detector
        self.state: Json = {} if state is None else state
        self.warnings: list[str] = []

    def say(self, text: str, **options: Unpack[RequestOptions]) -> Turn:
        """Takes the user's next phrase. A refused one raises `IntentlyError`, and leaves the state as it was."""
        if "state" in options:
            raise TypeError("a conversation keeps its own state; to resume one, use Detector.conversation(state)")
        options["state"] = self.state
        record = self._detector.detect(text, **options)
        if record.turn is None:
            raise IntentlyError(str(record.reason))
        self.state, self.warnings = record.turn.state, record.warnings
        return record.turn


def _refuse_unknown(options: Mapping[str, object], known: frozenset[str]) -> None:
    """A misspelt `only` would otherwise allow every intent."""
    if unknown := options.keys() - known:
        raise TypeError(f"there is no option {min(unknown)!r}; choose from {', '.join(sorted(known))}")


def _request(options: RequestOptions) -> str:
    """The JSON of a request with no text, as the command reads it."""
    _refuse_unknown(options, RequestOptions.__optional_keys__)
    request: dict[str, object] = {**options, "text": "", "only": _names(options.get("only"))}
    request.pop("except_", None)
    request["except"] = _names(options.get("except_"))
    now = options.get("now")
    if isinstance(now, datetime):
        request["now"] = _moment(now)
    return json.dumps(request)


def _moment(now: datetime) -> str:
    """RFC 3339, with the zone's name: an offset alone is wrong for a day after the clocks change."""
    if now.tzinfo is None:
        now = now.astimezone()
        zone = _native.known_zone(None)
    else:
        # zoneinfo calls the name `key`, and pytz calls it `zone`.
        name = getattr(now.tzinfo, "key", None) or getattr(now.tzinfo, "zone", None)
        zone = _native.known_zone(name) if isinstance(name, str) else None
    return now.isoformat() + (f"[{zone}]" if zone else "")


def _names(names: Collection[str] | None) -> list[str] | None:
    if isinstance(names, str):
        raise TypeError(f"give a list of intents, such as [{names!r}]")
    return None if names is None else list(names)


def _steps(texts: Iterable[str]) -> Iterator[list[str]]:
    step: list[str] = []
    characters = 0
    for row, text in enumerate(texts):
        if not isinstance(text, str):
            raise TypeError(f"phrase {row} is {type(text).__name__}, not str")
        step.append(text)
        characters += len(text)
        if len(step) == STEP_PHRASES or characters >= STEP_CHARACTERS:
            yield step
            step = []
            characters = 0
    if step:
        yield step
