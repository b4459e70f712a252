import random
import re

import pytest
import yaml

from pytest_tooltalk.conversation.editing import YamlText, document_ranges

LAYOUTS = """\
# 1 é😀
tags: [a, b]   # 2
base: &base {x: 1, y: two}
turns:
- user: >-  # 3
    Folded # text
    goes on

  # 4 - with a dash
  calls:
    - {tool: one, args: *base}  # 5
    -   # 6 - another
      tool: "two # quoted"
      args:
        <<: *base
        z: [1,  # 7
          2 ]
    - - nested
      - list
  assistant: |
    Literal
- {user: flow, calls: [{tool: three}, {tool: four}]}
- user: last  # 8
  empty: []"""
VALUES = [7, "007", "two\nlines", "word " * 40 + "end", {"a": [1, {"b": "c: d"}]}, ["x"]]


def test_only_the_changed_value_is_written_again():
    text = YamlText(LAYOUTS)
    assert text.set(["tags", 1], "c").text == LAYOUTS.replace("[a, b]", "[a, c]")
    assert text.set(["turns", 2, "user"], "a\nb").text == LAYOUTS.replace("last  #", '"a\\nb"  #')
    assert text.remove(["turns", 1, "calls", 1]).text == LAYOUTS.replace(", {tool: four}", "")
    assert text.remove(["tags"]).text == LAYOUTS.replace("tags: [a, b]   # 2", "# 2")
    added = text.insert(["turns", 0, "calls"], 1, {"tool": "new"})
    assert added.text == LAYOUTS.replace("# 5\n", "# 5\n    - {tool: new}\n")


def test_a_change_inside_an_alias_leaves_the_anchor():
    text = YamlText(LAYOUTS).set(["turns", 0, "calls", 0, "args", "x"], 2)
    assert text.text == LAYOUTS.replace("args: *base}", "args: {x: 2, y: two}}".replace("y:", '"y":'))


def test_documents_are_found_without_their_markers():
    text = "# é\n---\na: 1\n# b\n---\n---\nc: 2\n...\n"
    assert [text[start:end] for start, end in document_ranges(text)] == ["a: 1\n# b\n", "c: 2\n"]


def places(value, keys=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, (*keys, key)
            yield from places(value[key], (*keys, key))


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
@pytest.mark.parametrize("seed", range(3))
def test_random_changes_give_the_right_data_and_keep_every_comment(seed, line_break):
    generator = random.Random(seed)
    for _ in range(40):
        text = YamlText(LAYOUTS.replace("\n", line_break))
        for _ in range(4):
            data, value = text.root.data(), generator.choice(VALUES)
            holder, keys = generator.choice([each for each in places(data) if each[1][0] != "base"])
            match generator.randrange(3):
                case 0 if len(holder) > 1:
                    text = text.remove(keys)
                    del holder[keys[-1]]
                case 1 if isinstance(holder, list):
                    position = keys[-1] + generator.randrange(2)
                    text = text.insert(keys[:-1], position, value)
                    holder.insert(position, value)
                case 1:
                    text, holder["new"] = text.set([*keys[:-1], "new"], value), value
                case _:
                    text, holder[keys[-1]] = text.set(keys, value), value
            assert yaml.safe_load(text.text) == data, text.text
            assert sorted(re.findall(r"# (\d)", text.text)) == list("12345678"), text.text
            assert set(re.findall("\r?\n", text.text)) == {line_break}
