"""Turns what a toolkit's `state` returns into tables whose rows have keys."""

from collections import Counter
from collections.abc import Iterator, Mapping

from plugins_sim.python_values import as_json, as_key
from plugins_sim.values import Json, Object
from pytest_tooltalk.tools.catalogues.updates import field_name


def tables_of(state: object, name: str, known: Mapping[str, Json]) -> Object:
    """A JSON copy of `state`. One that is no mapping becomes a single table called `name`.

    Rows that are the same in `known`, an earlier copy, are shared with it. So a large state is converted
    and stored once, and finding what a call changed costs little more than calling `state`.
    """
    if not isinstance(state, dict | list):
        state = as_json(state)
    tables = {}
    for key, table in state.items() if isinstance(state, dict) else [(name, state)]:
        key, table = as_key(key), table if isinstance(table, dict | list) else as_json(table)
        if isinstance(table, list):
            table = dict(_keyed_rows(key, table))
        tables[key] = _copy_of(table, known.get(key))
    return tables


def _copy_of(value: object, known: Json) -> Json:
    if value == known:
        return known
    if isinstance(value, dict) and isinstance(known, dict):
        copy = {(text := as_key(key)): _copy_of(item, known.get(text)) for key, item in value.items()}
    else:
        copy = as_json(value)
    return known if copy == known else copy


def _keyed_rows(table: str, rows: list[object]) -> Iterator[tuple[str, object]]:
    """Each row under its id, or else under its position, as in "#3". A repeated id becomes "7 (2)"."""
    seen: Counter[str] = Counter()
    columns: dict[tuple[object, ...], object] = {}
    for position, given in enumerate(rows, 1):
        row = given if isinstance(given, dict) else as_json(given)
        names = tuple(row) if isinstance(row, dict) else ()
        if names not in columns:
            columns[names] = _id_column(table, names)
        found = row[columns[names]] if columns[names] else None
        seen[key := f"#{position}" if found is None else as_key(found)] += 1
        yield key if seen[key] == 1 else f"{key} ({seen[key]})", row


def _id_column(table: str, columns: tuple[object, ...]) -> object:
    """`id`, or a name such as `order_id` in `orders`. Only names count, since the values change."""
    by_name = {field_name(str(column)): column for column in columns}
    name = field_name(table)
    stems = ("", name, name.removesuffix("s"), name.removesuffix("es"), name.removesuffix("ies") + "y")
    return next((by_name[f"{stem}id"] for stem in stems if f"{stem}id" in by_name), None)
