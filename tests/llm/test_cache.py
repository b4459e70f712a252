import errno
import itertools
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption, Outage, RunStopped
from pytest_tooltalk.llm.endpoints import Endpoints

from support.assistant import HELLO, SECOND_TURN, TOOLS, ask, model_at, take_turn
from support.endpoint import call, call_item, error, response, say, text_item, unused_url


def counting():
    numbers = itertools.count()
    return lambda request: say(f"Reply {next(numbers)}.")


@pytest.mark.parametrize(
    ("api", "replies"),
    [
        ("chat", [call("AddNote", {"text": "牛乳"}, None), say()]),
        ("responses", [response(call_item("AddNote", {"text": "牛乳"}, None)), response(text_item())]),
    ],
)
@pytest.mark.parametrize("replay", [False, True])
def test_a_second_run_repeats_the_first_without_a_request(serve, tmp_path, replay, api, replies):
    endpoint = serve(*replies)
    first, _ = take_turn(model_at(endpoint.url, api=api, cache=tmp_path))
    again, _ = take_turn(
        model_at(endpoint.url, api=api, cache=tmp_path, replay=replay, retries=0, timeout=9, budget=1)
    )
    assert (again.calls, again.trail) == (first.calls, first.trail)
    assert again.meter == [usage._replace(requests=0) for usage in first.meter]
    assert len(endpoint.requests) == 2


def test_an_entry_is_small_and_the_same_but_for_its_latency(serve, tmp_path):
    endpoint = serve(say())
    entries = []
    for folder in (tmp_path / "a", tmp_path / "b"):
        take_turn(model_at(endpoint.url, cache=folder), tools=TOOLS * 40)
        [path] = folder.iterdir()
        assert path.stat().st_size < 1000
        entry = json.loads(path.read_text())
        del entry["checksum"], entry["usage"]["seconds"]
        entries.append((path.name, entry))
    assert entries[0] == entries[1]
    assert entries[0][1]["format"] == 1


def test_a_replay_needs_no_key_and_no_sdk(serve, tmp_path, monkeypatch):
    endpoint = serve(say("Kept."))
    monkeypatch.setenv("MADE_UP", "key")
    ask(model_at(endpoint.url, cache=tmp_path, key_env={endpoint.url: "MADE_UP"}), "\ud83d")
    monkeypatch.delenv("MADE_UP")
    program = """
import pathlib, sys
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.config.settings import Settings
url, folder = sys.argv[1:]
settings = Settings(base_url=url, cache=pathlib.Path(folder), replay=True, key_env={url: "MADE_UP"})
model = Endpoints(settings).model("m", "assistant")
reply = model.complete([{"role": "user", "content": "\\ud83d"}], meter=[])
print(reply.text, "openai" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program, endpoint.url, tmp_path], text=True)
    assert (output.strip(), len(endpoint.requests)) == ("Kept. False", 1)


def changed(index, content):
    return [{**m, "content": content} if i == index else m for i, m in enumerate(SECOND_TURN)]


@pytest.mark.parametrize(
    ("model", "turn", "words"),
    [
        ({"name": "n"}, {}, "the model changed from m to n"),
        ({"url": "http://127.0.0.1:1/v1"}, {}, "the endpoint changed from .* to http://127.0.0.1:1/v1"),
        ({"api": "responses"}, {}, "the API changed from chat to responses"),
        ({"params": {"seed": 1}}, {}, "the parameter seed changed from unset to 1"),
        ({}, {"tools": TOOLS[:1]}, r"the tools changed \(2 then, 1 now\)"),
        ({}, {"tools": TOOLS[::-1]}, r"the tools changed \(a name, description or schema\)"),
        ({}, {"repeat": 1}, "repeat 2 was not recorded"),
        ({}, {"messages": changed(0, "Be kind.")}, r"the system prompt changed \(.*\)"),
        ({}, {"messages": changed(3, "{}")}, r"message 4 \(a tool's result\) changed"),
        ({}, {"messages": changed(5, "Note down tea.")}, r"message 6 \(from the user\) changed"),
        ({}, {"messages": SECOND_TURN + SECOND_TURN[2:4]}, "the recording ends before message 7"),
    ],
)
def test_a_miss_says_what_changed_and_nothing_more(serve, tmp_path, model, turn, words):
    endpoint = serve(say())
    for messages in (HELLO, SECOND_TURN[:2], SECOND_TURN):
        take_turn(model_at(endpoint.url, cache=tmp_path), messages)
    replayed = model_at(**{"url": endpoint.url, "cache": tmp_path, "replay": True, **model})
    with pytest.raises(Outage, match=f"nearest entry, {words}. Record"):
        take_turn(replayed, **{"messages": SECOND_TURN, **turn})
    assert len(endpoint.requests) == 3


def test_a_replay_without_a_recording_writes_nothing(tmp_path):
    with pytest.raises(Outage, match="missing or empty"):
        ask(model_at(unused_url(), cache=tmp_path / "absent", replay=True))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:100], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: "[" * 10**5, "damaged"),
        (lambda text: text.replace("Done.", "Gone."), "damaged"),
        (lambda text: text.replace('"checksum"', '"sum"'), "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer format 2"),
    ],
)
@pytest.mark.parametrize("replay", [False, True])
def test_a_damaged_entry_is_named_and_left_alone(serve, tmp_path, replay, damage, words):
    endpoint = serve(say())
    ask(model_at(endpoint.url, cache=tmp_path))
    [path] = tmp_path.iterdir()
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(Outage, match=f"{path.name} .*{words}"):
        ask(model_at(endpoint.url, cache=tmp_path, replay=replay))
    assert path.read_text() == damaged


def test_an_entry_under_another_name_is_not_trusted(serve, tmp_path):
    model = model_at(serve(counting()).url, cache=tmp_path)
    ask(model, "One.")
    ask(model, "Two.")
    one, two = tmp_path.iterdir()
    contents = one.read_bytes(), two.read_bytes()
    one.write_bytes(contents[1])
    two.write_bytes(contents[0])
    with pytest.raises(Outage, match="damaged"):
        ask(model, "One.")


def test_reformatting_an_entry_does_no_harm(serve, tmp_path):
    endpoint = serve(call("ListNotes", {}), say())
    take_turn(model_at(endpoint.url, cache=tmp_path))
    for path in tmp_path.iterdir():
        path.write_text(json.dumps(json.loads(path.read_text()), indent=4, sort_keys=True), newline="\r\n")
    assert take_turn(model_at(endpoint.url, cache=tmp_path, replay=True))[1] == "Done."


def test_identical_requests_in_one_process_are_paid_for_once(serve, tmp_path):
    endpoint = serve(counting(), latency=0.05)
    with ThreadPoolExecutor(6) as pool:
        replies = set(pool.map(lambda model: ask(model).text, [model_at(endpoint.url, cache=tmp_path)] * 6))
    assert (replies, len(endpoint.requests)) == ({"Reply 0."}, 1)


def test_workers_that_race_end_with_the_reply_that_was_written_first(serve, tmp_path):
    together, answer = threading.Barrier(4, timeout=30), counting()
    endpoint = serve(lambda request: (together.wait(), answer(request))[1])
    with ThreadPoolExecutor(4) as pool:
        replies = set(pool.map(lambda _: ask(model_at(endpoint.url, cache=tmp_path)).text, range(4)))
    assert replies == {ask(model_at(endpoint.url, cache=tmp_path, replay=True)).text}
    assert len(list(tmp_path.iterdir())) == 1


def test_a_file_system_without_hard_links(serve, tmp_path, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    model = model_at(serve(counting()).url, cache=tmp_path)
    assert ask(model).text == ask(model).text


def test_failures_are_not_kept(serve, tmp_path):
    model = model_at(serve(error(500), say(""), say()).url, cache=tmp_path, retries=0)
    for _ in range(2):
        with pytest.raises(Outage):
            ask(model)
    assert ask(model).text == "Done."


def test_a_stopped_run_gets_nothing_from_the_cache(serve, tmp_path):
    hub = Endpoints(Settings(base_url=serve(say()).url, cache=tmp_path))
    ask(hub.model("m", "assistant"))
    hub.stop("Interrupted.")
    with pytest.raises(RunStopped, match="Interrupted"):
        ask(hub.model("m", "assistant"))


@pytest.mark.parametrize(("folder", "words"), [("file", "is a file"), ("file/below", "cannot be written")])
def test_a_cache_that_cannot_be_made_is_a_bad_option(tmp_path, folder, words):
    (tmp_path / "file").touch()
    with pytest.raises(BadOption, match=words):
        model_at(unused_url(), cache=tmp_path / folder)


def test_a_read_only_cache_gives_what_it_holds_and_nothing_is_paid_for(serve, tmp_path, monkeypatch):
    endpoint = serve(say())
    ask(model_at(endpoint.url, cache=tmp_path))
    real_open = os.open

    # Permissions would not hold back a test run by root.
    def read_only(path, *arguments, **options):
        if str(path).startswith(str(tmp_path)):
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", read_only)
    model = model_at(endpoint.url, cache=tmp_path)
    assert ask(model).text == "Done."
    with pytest.raises(RunStopped, match="cannot be written: Read-only"):
        ask(model, "Something new.")
    with pytest.raises(BadOption, match="cannot be written: Read-only"):
        model_at(endpoint.url, cache=tmp_path / "new")
    assert len(endpoint.requests) == 1


def test_a_cache_that_fails_later_stops_the_run(serve, tmp_path):
    model = model_at(serve(say()).url, cache=tmp_path / "replies")
    (tmp_path / "replies").touch()
    with pytest.raises(RunStopped, match="cannot be written"):
        ask(model)
