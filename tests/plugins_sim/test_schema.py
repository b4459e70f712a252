"""Describing a function: its docstring, its types, and the values that it then gets."""

import enum
import inspect
import sqlite3
import subprocess
import sys
from collections import namedtuple
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import partial
from typing import Annotated, Literal, NotRequired, TypedDict
from uuid import UUID

import pytest
from pydantic import AfterValidator, BaseModel, Field, field_validator

from plugins_sim.python_values import BadValue, as_json
from plugins_sim.schema import describe_function, schema_of

pytestmark = pytest.mark.filterwarnings("error")


class Size(enum.Enum):
    SMALL = "s"
    LARGE = "l"


@dataclass
class Line:
    item: str
    size: Size = Size.SMALL
    extras: list[str] = field(default_factory=list)


class Address(BaseModel):
    title: str
    zip: str = Field(pattern=r"^\d{5}$", description="Five digits.")
    floor: int | None
    note: str | None = None

    @field_validator("title")
    @classmethod
    def _not_the_moon(cls, title):
        if title == "moon":
            raise ValueError("We do not deliver there")
        return title


class Folder(BaseModel):
    inside: list["Folder"] = []


class Task(TypedDict):
    size: Size
    due: NotRequired[date]
    parts: NotRequired[list["Task"]]


class Card(BaseModel):
    kind: Literal["card"]
    number: str


class Cash(BaseModel):
    kind: Literal["cash"]


def taking(hint, *, plugin=True):
    def tool(world, value): ...

    tool.__annotations__ = {"value": hint}
    return describe_function(tool if plugin else partial(tool, None), plugin=plugin)


def received(hint, value, **options):
    return taking(hint, **options).convert({"value": value})["value"]


@pytest.mark.parametrize(
    "docstring",
    [
        "Ships it.\n\nArgs:\n    item: What to\n        send.\n\nReturns:\n    The id.",
        "Ships it.\n\nArguments:\n  item (str): What to\n    send.\n\nReturns:\n  The id.",
        "Ships it.\n\n:param str item: What to\n    send.\n:returns: The id.",
        "Ships it.\n\nParameters\n----------\nitem : str\n    What to\n    send.\n\n"
        "Returns\n-------\n:\n    The id.",
    ],
    ids=["google", "google with two spaces", "sphinx", "numpy"],
)
def test_each_style_of_docstring_reads_the_same(docstring):
    def ship(world, item: str): ...

    ship.__doc__ = docstring
    described = describe_function(ship, plugin=True)
    assert described.text == "Ships it. Returns: The id."
    assert described.parameters["properties"]["item"]["description"] == "What to send."


@pytest.mark.parametrize(
    ("docstring", "text"),
    [
        ("Ships it.\n\nArgs:\n    item: What.\n\nNever on Sundays.", "Ships it. Never on Sundays."),
        ("Ships it.\n\nRaises:\n    no colon here\n:nor here", "Ships it. Raises: no colon here :nor here"),
    ],
)
def test_no_prose_of_a_docstring_is_lost(docstring, text):
    def ship(world, item: str): ...

    ship.__doc__ = docstring
    assert describe_function(ship, plugin=True).text == text


@pytest.mark.parametrize(
    ("hint", "schema"),
    [
        (Size, {"enum": ["s", "l"], "type": "string"}),
        (Annotated[int, Field(ge=1)], {"type": "integer", "minimum": 1}),
        (Annotated[int | None, Field(ge=1), {"maximum": 9}], {"type": "integer", "minimum": 1, "maximum": 9}),
        (Literal[1, "auto"], {"enum": [1, "auto"]}),
        (Literal[0.5, 1], {"type": "number", "enum": [0.5, 1]}),
        (set[int], {"type": "array", "items": {"type": "integer"}, "uniqueItems": True}),
        (Annotated[str, Field(pattern="a+")], {"type": "string", "description": "Pattern: a+"}),
        (
            Annotated[date, Field(description="When.")],
            {"type": "string", "format": "YYYY-MM-DD", "description": "When."},
        ),
    ],
)
def test_the_schema_of_a_type(hint, schema):
    assert schema_of(hint) == schema


def test_a_model_is_described_like_a_typed_dict():
    assert schema_of(Address) == {
        "type": "object",
        "properties": {
            "title": {"type": "string"},
            "zip": {"type": "string", "pattern": r"^\d{5}$", "description": "Five digits."},
            "floor": {"type": "integer", "default": None},
            "note": {"type": "string"},
        },
        "required": ["title", "zip"],
        "additionalProperties": False,
    }


def test_a_type_inside_itself_ends():
    another = "Another {}, with the same fields."
    assert schema_of(Folder)["properties"]["inside"]["items"]["description"] == another.format("Folder")
    assert schema_of(Task)["properties"]["parts"]["items"]["description"] == another.format("Task")


@pytest.mark.parametrize(
    ("hint", "value", "real"),
    [
        (Size | None, "l", Size.LARGE),
        (list[Line], [{"item": "tea", "size": "l"}], [Line("tea", Size.LARGE)]),
        (dict[Size, tuple[int, int]], {"s": [1, 2]}, {Size.SMALL: (1, 2)}),
        (Size | str, "huge", "huge"),
        (Size | str, "s", Size.SMALL),
        (Annotated[Card | Cash, Field(discriminator="kind")], {"kind": "cash"}, Cash(kind="cash")),
        (Decimal, 19.99, Decimal("19.99")),
        (Annotated[str, AfterValidator(str.upper)], "w1", "W1"),
        (Folder, {"inside": [{"inside": [{}]}]}, Folder(inside=[Folder(inside=[Folder()])])),
        (
            Task,
            {"size": "s", "parts": [{"size": "l", "due": "2026-3-4"}]},
            {"size": Size.SMALL, "parts": [{"size": Size.LARGE, "due": date(2026, 3, 4)}]},
        ),
    ],
)
def test_a_function_gets_its_real_types(hint, value, real):
    assert received(hint, value) == real


@pytest.mark.parametrize(
    ("hint", "value", "message"),
    [
        (
            list[Address],
            [{"title": "moon", "zip": "12345", "floor": None}],
            "value.0.title: We do not deliver",
        ),
        (
            Task,
            {"size": "s", "parts": [{"size": "s", "parts": [{}]}]},
            "value.parts.0.parts.0: 'size' is req",
        ),
        (UUID, "7", "value: Input should be a valid UUID"),
    ],
)
def test_a_value_that_its_type_turns_down_is_named(hint, value, message):
    with pytest.raises(BadValue, match=message):
        received(hint, value)


def test_defaults_become_json_or_are_left_out():
    unset = object()

    def order(
        world, size: Size = Size.LARGE, note: str = unset, count: int = Field(2, ge=1), id: str = Field()
    ):
        pass

    described = describe_function(order, plugin=True)
    assert described.parameters["properties"] == {
        "size": {"enum": ["s", "l"], "type": "string", "default": "l"},
        "note": {"type": "string"},
        "count": {"type": "integer", "minimum": 1, "default": 2},
        "id": {"type": "string"},
    }
    assert described.parameters["required"] == ["id"]
    assert described.convert({"id": "7"}) == {"id": "7", "count": 2}


def test_a_function_written_for_real_use_takes_iso_times_and_number_keys():
    assert received(datetime, "2026-03-02T09:00Z", plugin=False) == datetime(2026, 3, 2, 9, tzinfo=UTC)
    assert received(dict[int, str], {"1": "a"}, plugin=False) == {1: "a"}
    assert received(dict[int, str], {"1": "a"}) == {"1": "a"}


def test_a_generated_function_may_keep_its_types_apart_from_its_signature():
    def tool(world, **arguments): ...

    names = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in ("world", "to")]
    tool.__signature__, tool.__annotations__ = inspect.Signature(names), {"to": str}
    assert describe_function(tool, plugin=True).parameters["properties"] == {"to": {"type": "string"}}


def test_what_a_partial_binds_is_hidden_and_a_missing_return_type_does_no_harm():
    def find(
        db: sqlite3.Connection, name: "Annotated[str, 'Whose.']", limit=5, *, key: str, **more
    ) -> "Gone":  # noqa: F821
        """Finds."""

    described = describe_function(partial(find, None, key="secret"), plugin=False)
    assert described.text == "Finds."
    assert described.parameters["properties"] == {
        "name": {"type": "string", "description": "Whose."},
        "limit": {"type": "integer", "default": 5},
    }


@pytest.mark.parametrize(
    ("hint", "advice"),
    [(sqlite3.Connection, "parameter 'value': Connection has no JSON form"), ("Gone", "at the top level")],
)
def test_a_type_that_cannot_be_described_says_what_to_do(hint, advice):
    with pytest.raises(TypeError, match=advice):
        taking(hint)


def test_python_values_become_json():
    database = sqlite3.connect(":memory:")
    database.row_factory = sqlite3.Row
    value = {
        date(2026, 3, 2): Line("tea"),
        Size.LARGE: Cash(kind="cash"),
        7: ({"b", "a"}, Decimal("1.50"), float("nan"), namedtuple("Point", "x")(1)),
        "row": database.execute("select 1 as id").fetchone(),
    }
    database.close()
    assert as_json(value) == {
        "2026-03-02": {"item": "tea", "size": "s", "extras": []},
        "l": {"kind": "cash"},
        "7": [["a", "b"], "1.50", "nan", {"x": 1}],
        "row": {"id": 1},
    }
    with pytest.raises(TypeError, match="type object has no JSON form"):
        as_json([object()])


def test_the_built_in_tools_need_neither_library():
    code = "import sys, plugins_sim.builtin; print([*{'pydantic', 'docstring_parser'} & {*sys.modules}])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
