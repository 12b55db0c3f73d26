"""The installed wheel, on the real model."""

import json
import multiprocessing
import os
import pickle
import re
import signal
import subprocess
import sys
import sysconfig
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from intently import Detector, IntentlyError, MissingSlot, ModelError, ProjectError

ROOT = Path(__file__).parents[2]
COMMAND = Path(sysconfig.get_path("scripts"), "intently")
NOW = "2030-05-01T09:00:00+02:00"
PHRASES = [json.loads(line)["text"] for line in (ROOT / "logs/known_good.log").read_text("utf-8").splitlines()]
BANK = """
version: 2
intents:
  transfer:
    examples: [send money to my sister, pay my landlord, transfer some cash]
    slots: {amount: {type: money, required: true, ask: How much?}, when: {type: date}}
  balance:
    examples: [how much money do I have, show my balance]
"""


@pytest.fixture(scope="module")
def starter():
    detector = Detector(ROOT)
    detector.load_model()
    return detector


def records(detector):
    return [found.to_dict() for found in detector.detect_batch(PHRASES, now=NOW)]


def test_records_equal_the_commands(starter):
    command = [COMMAND, "detect", "--json", "--input", "jsonl", "--now", NOW, "--project", ROOT]
    lines = "".join(json.dumps({"text": text}) + "\n" for text in PHRASES)
    printed = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True).stdout
    assert records(starter) == [json.loads(line) for line in printed.splitlines()]


def test_options_reach_the_request_and_the_record_has_types():
    detector = Detector.from_yaml(BANK, threads=1)
    now = datetime(2030, 5, 1, 23, tzinfo=timezone(timedelta(hours=-8)))
    best = detector.detect("pay my sister tomorrow", now=now).best
    assert (best.name, best.missing) == ("transfer", [MissingSlot(slot="amount", ask="How much?")])
    assert (best.entities[0].value, best.entities[0].span) == ("2030-05-02", (14, 22))
    reply = detector.detect("fifty bucks", answers=("transfer", "amount"))
    assert reply.best.entities[0].value == {"amount": 50, "currency": "USD"}
    assert detector.detect("pay my sister", only=["balance"], choose=True).best.name == "balance"
    assert detector.detect("pay my sister", except_=["transfer"]).intents == []
    assert detector.detect("don't pay my landlord").negated == ["transfer"]


def test_a_conversation_keeps_its_state_and_can_be_resumed():
    detector = Detector.from_yaml(BANK)
    first = detector.conversation()
    question = first.say("pay my landlord tomorrow", now=NOW).question
    assert (question.kind, question.slot, question.about[0].name) == ("slot", "amount", "transfer")
    with pytest.raises(IntentlyError, match="64 KiB"):
        first.say("x" * 70_000)
    turn = detector.conversation(json.loads(json.dumps(first.state))).say("make it $20")
    assert turn.run[0].arguments == {"amount": {"amount": 20, "currency": "USD"}, "when": "2030-05-02"}
    assert turn.question is None
    with pytest.raises(IntentlyError, match="state"):
        detector.conversation({"user": 7}).say("yes")


ALARM = "intents: {wake: {keywords: [wake], slots: {at: {type: datetime}}}}"


@pytest.mark.skipif(sys.platform == "win32", reason="Python has no zone database there")
def test_tomorrow_keeps_its_hour_when_the_clocks_change():
    now = datetime(2030, 3, 30, 12, tzinfo=ZoneInfo("Europe/Warsaw"))
    found = Detector.from_yaml(ALARM).detect("wake me tomorrow at 9am", now=now)
    assert found.best.entities[0].value == "2030-03-31T09:00:00+02:00"


@pytest.mark.skipif(sys.platform == "win32", reason="TZ is not read there")
def test_a_naive_moment_is_in_the_zone_of_the_system():
    script = f"""
import datetime, intently
found = intently.Detector.from_yaml({ALARM!r}).detect("wake me tomorrow at 9am", now=datetime.datetime(2030, 3, 30, 12))
print(found.best.entities[0].value)
"""
    environment = {**os.environ, "TZ": "Europe/Warsaw"}
    printed = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    assert printed.stdout.strip() == "2030-03-31T09:00:00+02:00"


def test_bad_arguments_are_refused(starter):
    with pytest.raises(TypeError, match="onyl"):
        starter.detect("hi", onyl=["a"])
    with pytest.raises(TypeError, match="list of intents"):
        starter.detect("hi", only="send_image")
    with pytest.raises(TypeError, match="phrase 1 is NoneType"):
        starter.detect_batch(["hi", None])
    assert starter.detect("send me a selfie", except_={"send_image"}).best is None
    with pytest.raises(TypeError):
        starter.detect_batch("one phrase")
    with pytest.raises(ValueError, match="calibrated"):
        Detector(ROOT, scoring="best")
    assert starter.detect("hi", only=["no_such_intent"]).outcome == "error"
    assert starter.detect("half a pair \ud83d").outcome != "error"


def test_errors_carry_their_file_and_line_through_a_pickle(tmp_path, monkeypatch):
    with pytest.raises(ProjectError) as caught:
        Detector.from_yaml("intents:\n  a:\n    exampels: [x]")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, error.problems[0].help) == ("intents.yaml", 3, "did you mean `examples`?")
    with pytest.raises(IntentlyError, match="neither"):
        Detector(tmp_path)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(ModelError):
        Detector.from_yaml(BANK, offline=True, cache_dir=tmp_path).load_model()


def test_eight_threads_share_one_detector(starter):
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda text: starter.detect(text, now=NOW).to_dict(), PHRASES)
    assert list(found) == records(starter)


def test_other_threads_run_during_a_call(starter):
    # With so long an interval, Python never takes the lock from a thread that does not give it up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    events = []
    worker = threading.Thread(target=lambda: events.append(starter.detect_batch(PHRASES)))
    try:
        worker.start()
        events.append("main")
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert events[0] == "main"


def test_a_pickled_detector_works_in_a_process_without_the_files(tmp_path):
    (tmp_path / "intents.yaml").write_text(BANK)
    detector = Detector(tmp_path)
    (tmp_path / "intents.yaml").unlink()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(detector.detect, ["what is my balance"]).best.name == "balance"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("precision", ["int8", "f32"])
def test_a_detector_that_has_been_used_works_after_a_fork(precision):
    detector = Detector.from_yaml(BANK, precision=precision)
    expected = detector.detect_batch(PHRASES[:20])
    context = multiprocessing.get_context("fork")
    results = context.Queue()
    child = context.Process(target=lambda: results.put(detector.detect_batch(PHRASES[:20])), daemon=True)
    child.start()
    assert results.get(timeout=120) == expected


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("is_command", [False, True])
def test_ctrl_c_stops_a_batch_and_the_command(is_command):
    # A million phrases would take far longer than the wait below.
    script = "import intently; d = intently.Detector(); print(flush=True); d.detect_batch(['how are you'] * 10**6)"
    command = [COMMAND, "detect"] if is_command else [sys.executable, "-c", script]
    # A test run in the background has inherited a Ctrl-C that is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    child = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    try:
        child.stdin.write(b"how are you\n")
        child.stdout.readline()
        time.sleep(0.5)
        child.send_signal(signal.SIGINT)
        assert child.wait(timeout=60) == -signal.SIGINT
    finally:
        child.kill()


def test_the_readmes_example_prints_what_it_says(tmp_path):
    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    printed = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)


def test_the_router_example_runs():
    command = [sys.executable, ROOT / "examples/router/route.py", "roll the billing service out to prod"]
    call = '{"name": "deploy_service", "arguments": {"service": "billing", "environment": "production"}}'
    assert subprocess.check_output(command, text=True) == f"call {call}\n"
    command[-1] = "my cousin keeps goats"
    assert len(subprocess.check_output(command, text=True).split("schemas of ")[1].split(", ")) == 5


def test_a_suggestion_is_a_whole_match_with_its_cause():
    detector = Detector.from_yaml("intents: {drain: {dangerous: true, examples: [drain the pond, empty the pond]}}")
    found = detector.detect("drain the pond on Friday")
    assert (found.intents, found.suggestion.name, found.suggestion.why) == ([], "drain", "unread")
    assert [found.text[slice(*words.span)] for words in found.suggestion.unread] == ["Friday"]
    assert detector.detect("drain the pond").suggestion is None


def test_the_example_bot_holds_a_conversation():
    said = "I want to send some money\nthe person is Yumi\n$50\nno, $60\nyes\n"
    printed = subprocess.check_output([sys.executable, ROOT / "examples/bot.py"], input=said, text=True)
    assert printed.splitlines() == [
        "Who gets it?",
        "How much?",
        "Send $50 to Yumi?",
        "Send $60 to Yumi?",
        "[pay {'payee': 'Yumi', 'amount': {'amount': 60, 'currency': 'USD'}}]",
        "Sent.",
    ]
