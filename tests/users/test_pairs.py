import json

from pytest_tooltalk.reports.pairs import blind_pairs

from support.records import draft, exchange, record, report, turn


def revised(count):
    opening = exchange(user="Set an alarm.", reply="When?", draft=draft())
    dialogues = [
        record(
            f"c{n}",
            live=True,
            turns=[turn(exchanges=[opening, exchange(user=f"At {n}.", draft=draft(["leak"]))])],
        )
        for n in range(count)
    ]
    return report(dialogues)


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def test_only_the_key_tells_draft_from_revision():
    pairs, key = map(rows, blind_pairs(revised(20)))
    assert {tuple(pair) for pair in pairs} == {("pair", "context", "a", "b")}
    assert pairs[0]["context"] == [
        {"role": "user", "text": "Set an alarm."},
        {"role": "assistant", "text": "When?"},
    ]
    for pair, answer in zip(pairs, key, strict=True):
        number = answer["conversation"].rpartition("::c")[2]
        assert (pair[answer["draft"]], pair[answer["revision"]]) == ("Wake me.", f"At {number}.")


def test_rows_and_sides_are_shuffled_in_the_same_way_each_time():
    key = rows(blind_pairs(revised(20))[1])
    assert blind_pairs(revised(20)) == blind_pairs(revised(20))
    assert [row["draft"] for row in key].count("a") == 10
    assert [row["conversation"] for row in key] != [
        each["id"] for each in revised(20)["runs"][0]["conversations"]
    ]


def test_a_report_without_revisions_has_no_pairs():
    assert blind_pairs(report([record()])) == ("", "")
