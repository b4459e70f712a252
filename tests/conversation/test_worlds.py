import pytest

from plugins_sim.builtin import DEFAULT_WORLD
from plugins_sim.tool import Plugin
from pytest_tooltalk.conversation.loader import Loader

from support.depot import depot

HI = "turns: [{user: Hi}]"
WORLD = """
    format: 1
    accounts:
      007: {password: 012345, email: bond@example.com, phone: null}
    alarms:
      007: {1: {time: 6:30}}
"""


def test_a_world_file_replaces_the_default_and_is_converted(write, load):
    write(WORLD, "_world.yaml")
    assert load(f"world: ../_world.yaml\nuser: 007\n{HI}", name="sub/talk.yaml").conversation.state == {
        "accounts": {"007": {"password": "012345", "email": "bond@example.com"}},
        "alarms": {"007": {"1": {"time": "06:30:00"}}},
    }


def test_the_default_world_passes_the_checks_of_a_world_file(write, load):
    write(DEFAULT_WORLD.read_bytes(), "_world.yaml")
    assert load(f"world: _world.yaml\n{HI}").conversation.state == load(HI).conversation.state


def test_state_merges_removes_and_leaves_the_world_alone(write):
    loader = Loader()
    patch = "state: {accounts: {maya: {password: 123, phone: null}, ben: null}}"
    [changed] = loader.scenarios(write(f"{patch}\n{HI}"))
    [plain] = loader.scenarios(write(HI))
    before, after = plain.conversation.state, changed.conversation.state
    kept = {key: value for key, value in before["accounts"]["maya"].items() if key != "phone"}
    assert after["accounts"]["maya"] == kept | {"password": "123"}
    assert before["accounts"].keys() - after["accounts"].keys() == {"ben"}
    assert after["events"] is before["events"]


def test_a_world_file_is_read_once_and_shared(write):
    loader, world = Loader(), write(WORLD, "_world.yaml")
    [first] = loader.scenarios(write(f"world: _world.yaml\n{HI}"))
    world.write_text("[")
    [second] = loader.scenarios(write(f"world: ../_world.yaml\n{HI}", "sub/talk.yaml"))
    assert first.conversation.state is second.conversation.state


def test_the_digest_covers_the_world_file(write, load):
    digests = []
    for text in (WORLD, f"{WORLD}    # a comment", WORLD.replace("6:30", "6:31")):
        write(text, "_world.yaml")
        digests.append(load(f"world: _world.yaml\n{HI}").conversation.digest)
    assert digests[0] == digests[1] != digests[2]


@pytest.mark.parametrize(
    ("state", "line", "words"),
    [
        ("alarm: {}", 2, "Did you mean 'alarms'?"),
        ("alarms:\n    maya:\n      a: {time: 25:00}", 4, "alarms.maya.a.time must be a real date or time"),
        ("accounts:\n    maya:\n      emial: a@example.com", 4, "Did you mean 'email'?"),
        ("accounts:\n    new: {password: x}", 3, "'email' is required"),
        ("accounts:\n    maya: {password: null}", 3, "'password' is required"),
        ("accounts: [maya]", 2, "must be of type object"),
    ],
)
def test_bad_rows_in_state(problems, state, line, words):
    [problem] = problems(f"state:\n  {state}\n{HI}")
    assert problem.startswith(f"talk.yaml:{line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("world", "line", "words"),
    [
        (WORLD.replace("6:30", "6:30Z"), 5, "Time zones"),
        (WORLD.replace("alarms", "alrms"), 4, "Did you mean 'alarms'?"),
        (WORLD.replace("format: 1", "format: 3"), 1, "Upgrade"),
        ("- a", 1, "mapping of tables"),
        ("", 1, "empty"),
    ],
)
def test_problems_of_a_world_file_are_placed_in_it(write, problems, world, line, words):
    write(world, "_world.yaml")
    [problem] = problems(f"world: _world.yaml\n{HI}")
    assert problem.startswith(f"_world.yaml:{line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("name", "words"),
    [("_wrold.yaml", "Did you mean '_world.yaml'?"), ("https://example.invalid/w.yaml", "local file")],
)
def test_a_world_that_is_not_there(write, problems, name, words):
    write(WORLD, "_world.yaml")
    [problem] = problems(f"user: 007\nworld: {name}\n{HI}")
    assert problem.startswith("talk.yaml:2: ")
    assert words in problem


def test_own_tables_are_converted_and_any_user_may_log_in(load):
    talk = load(f"user: guest\nstate: {{parcels: {{p1: {{code: 1, due: 2026-03-02T10:00}}}}}}\n{HI}", [depot])
    parcel = {"code": "1", "kilos": 2.5, "note": None, "due": "2026-03-02 10:00:00"}
    assert talk.conversation.state["parcels"] == {"p1": parcel}


def test_undeclared_tables_are_read_conservatively(load):
    loose = Plugin("loose", state={"accounts": {"a": {"credit": 1}}})
    state = load(
        f"state: {{accounts: {{b: {{credit: 2}}}}, new: {{zip: 007}}}}\n{HI}", [loose]
    ).conversation.state
    assert (state["accounts"], state["new"]) == ({"a": {"credit": 1}, "b": {"credit": 2}}, {"zip": "007"})


def test_each_world_is_fresh_and_has_every_tool():
    loader = Loader([depot])
    world = loader.world()
    assert (world.user, str(world.now)) == ("", "2026-03-02 09:00:00")
    assert world.call("Ship") == {"status": "shipped"}
    world.log_in("maya")
    assert "alarm_id" in world.call("AddAlarm", {"time": "05:00:00"})
    assert len(loader.world().table("alarms")["maya"]) == len(world.table("alarms")["maya"]) - 1
    assert "p1" in world.table("parcels")
