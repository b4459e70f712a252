import pytest

from pytest_tooltalk.llm.reasoning import without_reasoning


@pytest.mark.parametrize(
    "text",
    [
        "<think>Hm.</think>\nThursday.",
        "Hm.</think>Thursday.",
        "Thursday.<think>Hm.",
        "Thursday. <reasoning>Hm.</reasoning>",
        "<think>Hm.</think><think>Well.</think>Thursday.",
        "<thinking>Hm.<reflection>No.</reflection>Well.</thinking><output>Thursday.</output>",
        "<think>Hm.</think><answer>Thursday.</answer>",
        '<thinking level="low">Hm.</thinking>Thursday.',
        "[THINK]Hm.[/THINK]Thursday.",
        "Hm.[/THINK]Thursday.",
        "◁think▷Hm.◁/think▷Thursday.",
        "<seed:think>Hm.</seed:think>Thursday.",
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Thursday.<|return|>",
        "analysisHm.assistantfinalThursday.",
        "<|channel>thought\nHm.<channel|>Thursday.",
        "<|START_THINKING|>Hm.<|END_THINKING|><|START_RESPONSE|>Thursday.<|END_RESPONSE|>",
        "<|begin_of_thought|>Hm.<|end_of_thought|><|begin_of_solution|>Thursday.<|end_of_solution|>",
        "Here is my thought process:\nHm.\nHere is my response:\nThursday.",
        "Here are my reasoning steps:\nHm.\n[BEGIN FINAL RESPONSE]\nThursday.\n[END FINAL RESPONSE]",
        "Thinking...\nHm.\n...done thinking.\n\nThursday.",
        "```thinking\nHm.\n```\nThursday.",
    ],
)
def test_reasoning_is_removed(text):
    assert without_reasoning(text) == "Thursday."


@pytest.mark.parametrize("text", ["I think Thursday.", "Call it [Analysis] Q3.", "Ben <thinker@example.com>"])
def test_ordinary_words_stay(text):
    assert without_reasoning(text) == text
