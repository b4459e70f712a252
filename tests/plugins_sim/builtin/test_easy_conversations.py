from pathlib import Path

from pytest_tooltalk.conversation.loader import Loader

from support.simulator import TOOLS

EASY = Path(__file__).parents[3] / "conversations" / "easy"


def test_each_tool_has_a_conversation_that_requires_it():
    loader = Loader()
    scenarios = {path.stem.replace("_", ""): loader.scenarios(path)[0] for path in EASY.glob("*.yaml")}
    assert scenarios.keys() == {name.lower() for name in TOOLS}
    for name, scenario in scenarios.items():
        assert scenario.conversation.tags == ("easy",)
        calls = [call for turn in scenario.conversation.turns for call in turn.calls]
        assert name in {call.tool.lower() for call in calls if not call.optional}
