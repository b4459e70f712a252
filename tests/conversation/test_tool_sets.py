import json

import pytest

from plugins_sim.tool import Plugin
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.locations import bundled_folder

from support.depot import depot

PETS = """
    openapi: 3.0.0
    info: {title: Pets, version: '1'}
    paths:
      /pets:
        get:
          operationId: findPets
          parameters:
            - {name: zip, in: query, schema: {type: string}}
            - {name: limit, in: query, schema: {type: integer}}
        post: {operationId: addPet}
        delete: {operationId: clearPets}
"""


def using(*tools, head=""):
    calls = ", ".join(f"{{tool: {tool}}}" for tool in tools)
    return f"{head}\nuser: maya\nturns: [{{user: Hi, calls: [{calls}]}}]"


@pytest.mark.parametrize(
    ("text", "plugins", "built_in", "own"),
    [
        (using(), [], 28, False),
        (using(), [depot], 0, True),
        (using("Ship"), [depot], 0, True),
        (using("FindAlarms"), [depot], 28, False),
        (using("FindAlarms", "Ship"), [depot], 28, True),
        ("turns: [{user: Hi, forbidden: [SendEmail]}]", [depot], 28, False),
        (using("FindAlarms", head="plugins: [alarm, depot]"), [depot], 3, True),
    ],
)
def test_which_plugins_are_offered(load, text, plugins, built_in, own):
    tools = load(text, plugins).tools
    assert (len(tools.keys() - {"Ship"}), "Ship" in tools) == (built_in, own)


def test_own_tools_shadow_built_in_ones_except_in_the_benchmark(load):
    mine = Plugin("mine", state={"accounts": {}})

    @mine.lookup()
    def FindAlarms(world):
        """Finds nothing."""

    assert load(using("FindAlarms", "GetReminders"), [mine]).tools["FindAlarms"].groups == ("mine",)
    [bundled] = Loader([mine]).scenarios(bundled_folder() / "easy" / "find_alarms.yaml")
    assert bundled.tools["FindAlarms"].groups == ("alarm",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (using("FindAlarm"), "Did you mean 'FindAlarms'?"),
        (using("Shipp"), "Did you mean 'Ship'?"),
        (using("Qqq"), "tooltalk_plugins"),
        (using(head="plugins: [calender]"), "Did you mean 'calendar'?"),
        (using("FindAlarms", head="plugins: [email]"), "Add alarm to `plugins`"),
        (using(head="tools: []"), "has no tools"),
        (using(head="tools: [pet.yaml]"), "Did you mean 'pets.yaml'?"),
        (using(head="tools: ['http://example.invalid/pets.yaml']"), "local file"),
        (using(head="tools: [pets.yaml, pets.yaml2]"), "There is no catalogue"),
        (using(head="tools: [.]"), "is a folder"),
        (using(head="tools: [calendar]"), "`plugins: [NAME]`"),
        (using("findPet", head="tools: [pets.yaml]"), "Did you mean 'findPets'?"),
        (using("addPet", head="tools: [{file: pets.yaml, only: [findPets]}]"), "Add it to `only`"),
        (using(head="tools: [{file: pets.yaml, only: [findPet]}]"), "Did you mean 'findPets'?"),
        (using(head="tools: [{file: pets.yaml, distractors: -1}]"), "whole number"),
        (using("findPets, args: {zipp: 1}", head="tools: [pets.yaml]"), "Did you mean 'zip'?"),
    ],
)
def test_what_cannot_be_offered(write, problems, text, words):
    write(PETS, "pets.yaml")
    [problem] = problems(text, [depot])
    assert words in problem


def test_a_catalogue_among_conversations_is_not_one(write):
    assert Loader().outlines(write(PETS, "pets.yaml")) == []


def test_catalogue_calls_are_converted_and_answered(write, load):
    write(PETS, "pets.yaml")
    scenario = load(using("findPets, args: {zip: 12345, limit: 05}, returns: [Rex]", head="tools: pets.yaml"))
    [[truth]] = scenario.steps[0].answers
    assert list(scenario.tools) == ["findPets", "addPet", "clearPets"]
    assert (truth.call.args, truth.call.result) == ({"zip": "12345", "limit": 5}, ["Rex"])


def test_distractors_join_the_tools_that_are_used(write, load):
    write(PETS, "pets.yaml")
    tools = load(using("addPet", head="tools: [{file: pets.yaml, distractors: 1, lookups: [addPet]}]")).tools
    assert len(tools) == 2
    assert not tools["addPet"].action


def test_catalogues_are_joined_unless_names_clash(write, load, problems):
    write(PETS, "pets.yaml")
    write(json.dumps([{"name": "addPet", "parameters": {"type": "object"}}]), "more.json")
    joined = load(using(head="tools: [{file: pets.yaml, only: findPets}, more.json]"))
    assert list(joined.tools) == ["findPets", "addPet"]
    [problem] = problems(using(head="tools: [pets.yaml, more.json]"))
    assert "also offers addPet" in problem


def test_a_catalogue_is_read_once(write):
    loader, catalogue = Loader(), write(PETS, "pets.yaml")
    path = write(using(head="tools: [pets.yaml]"))
    [first] = loader.scenarios(path)
    catalogue.write_text("[")
    assert loader.scenarios(path)[0].tools is first.tools


def test_the_digest_covers_the_offered_tools_only(write, load):
    digests = []
    for text in (PETS, PETS.replace("clearPets", "dropPets"), PETS.replace("limit", "most")):
        write(text, "pets.yaml")
        digests.append(load(using(head="tools: [{file: pets.yaml, only: findPets}]")).conversation.digest)
    assert digests[0] == digests[1] != digests[2]
