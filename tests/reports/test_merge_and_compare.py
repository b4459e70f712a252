import io
import sys
from pathlib import Path

import pytest

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.reports.storage import read_report, report_json

from support.records import full_report, records, report, run_input, shard

SUITE = records("PPPF")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(name, built):
    Path(name).write_text(report_json(built))
    return name


def halves():
    return [save(f"{n}.json", report(SUITE[n - 1 :: 2], shard=shard(n, 2))) for n in (1, 2)]


def test_merged_shards_equal_a_serial_run():
    runs = [(run["label"], run["conversations"]) for run in full_report()["runs"]]
    for n in range(3):
        share = [run_input(suite[n::3], label) for label, suite in runs]
        save(f"{n}.json", report(*share, shard=shard(n + 1, 3, total=10)))
    assert main(["merge", "out/all.json", "2.json", "0.json", "1.json"]) == 2
    serial = report(*(run_input(suite, label) for label, suite in runs))
    assert Path("out/all.json").read_text() == report_json(serial)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ([], 1),
        (["--gate", "success_rate>=75%"], 0),
        (["--gate", "success_rate>=75%", "--gate", "recall>=1"], 1),
        (["--baseline", "old.json"], 0),
        (["--gate", "sucess_rate>=1"], 4),
        (["--baseline", "absent.json"], 2),
    ],
)
def test_merge_exits_by_the_verdict(options, code):
    save("old.json", report(SUITE))
    assert main(["merge", "all.json", *halves(), *options]) == code
    assert Path("all.json").exists() is (code < 2)


@pytest.mark.parametrize("runs", [[], [[]]])
def test_an_empty_shard_merges(runs):
    save("1.json", report(*runs, shard=shard(1, 2)))
    save("2.json", report(records("PPPP"), shard=shard(2, 2)))
    assert main(["merge", "all.json", "1.json", "2.json"]) == 0


def test_a_partial_shard_makes_the_whole_partial():
    halves()
    save("2.json", report(SUITE[1:2], shard=shard(2, 2), partial="interrupted"))
    assert main(["merge", "all.json", "1.json", "2.json", "--gate", "errors<=0"]) == 2
    assert read_report(Path("all.json"))["partial"] == "shard 2: interrupted"


def test_what_no_shard_accounts_for_is_not_a_pass():
    halves()
    save("2.json", report(SUITE[1:2], shard=shard(2, 2)))
    assert main(["merge", "all.json", "1.json", "2.json", "--gate", "errors<=0"]) == 2
    assert "1 of the 4 selected" in read_report(Path("all.json"))["partial"]


SECONDS = {
    "not a shard": report(SUITE[1::2]),
    "given twice": report(SUITE[::2], shard=shard(1, 2)),
    "shard 2 of 3": report(SUITE[1::2], shard=shard(2, 3)),
    "shard 3 of 2": report(SUITE[1::2], shard=shard(3, 2)),
    "another selection": report(SUITE[1::2], shard=shard(2, 2, selected="s2")),
    "settings differ (judge)": report(run_input(SUITE[1::2], judge="nli"), shard=shard(2, 2)),
    "it ran other, not model": report(run_input(SUITE[1::2], "other"), shard=shard(2, 2)),
    "release 9.9": report(SUITE[1::2], shard=shard(2, 2)) | {"version": "9.9"},
    "also ran conversations/c00.yaml::c00": report(SUITE, shard=shard(2, 2)),
}


@pytest.mark.parametrize("message", SECONDS)
def test_shards_that_do_not_belong_together_are_refused(capsys, message):
    halves()
    assert main(["merge", "all.json", "1.json", save("2.json", SECONDS[message])]) == 2
    assert message in capsys.readouterr().err
    assert not Path("all.json").exists()


@pytest.mark.parametrize(("count", "message"), [(3, "Missing: shard 1, 3."), (10**12, "21 and more")])
def test_missing_shards_are_named(capsys, count, message):
    assert main(["merge", "all.json", save("2.json", report(SUITE, shard=shard(2, count)))]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    "words",
    [
        ["1.json", "2.json"],
        ["1.json", "1.json", "2.json"],
        ["link.json", "1.json", "2.json"],
        ["notes.txt", "1.json", "2.json"],
        ["old.json", "1.json", "2.json", "--baseline", "old.json"],
    ],
)
def test_merge_overwrites_no_input_and_nothing_but_a_whole_report(words):
    halves()
    save("old.json", report(SUITE))
    Path("notes.txt").write_text("mine")
    Path("link.json").symlink_to("2.json")
    before = Path(words[0]).read_text()
    assert main(["merge", *words]) == 4
    assert Path(words[0]).read_text() == before


def test_merge_replaces_its_earlier_output():
    assert main(["merge", save("all.json", report(records("P"))), *halves()]) == 1
    assert read_report(Path("all.json")) == report(SUITE)


@pytest.mark.parametrize(
    ("later", "code", "words"),
    [
        (report(records("PPPPPF")), 0, "newly failing    conversations/c05.yaml::c05"),
        (report(records("PFFFFF")), 1, "a drop beyond noise"),
        (report(records("PP", prefix="x")), 1, "no conversation was scored in both"),
        (report(records("PPPPPE")), 2, "ended in an error"),
        (report(records("PPPPPE"), gates=["errors<=1", "recall>=1"]), 0, "unpaired errors"),
        (report(records("PPPPP"), partial="interrupted"), 2, "partial"),
        (report([]), 5, "No conversation was run"),
    ],
)
def test_compare(capsys, later, code, words):
    assert main(["compare", save("a.json", report(records("PPPPPP"))), save("b.json", later)]) == code
    assert words in capsys.readouterr().out


def test_compare_refuses_a_newer_format(capsys):
    assert main(["compare", save("a.json", {"format": 2}), save("b.json", report(SUITE))]) == 2
    assert "a.json: This report has format 2" in capsys.readouterr().err


def test_a_terminal_that_has_only_ascii_gets_escapes(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True))
    name = save("a.json", report(run_input(SUITE, "modèle")))
    assert main(["compare", name, name]) == 0
    assert sys.stdout.buffer.getvalue().startswith(b"mod\\xe8le")
