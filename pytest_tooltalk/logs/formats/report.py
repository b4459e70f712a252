"""Our own JSON report. What the assistant did in each conversation is a chat."""

from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Called, Returned, Started


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"format": 1, "runs": list()}:
            records = [each for run in entry.at("runs").items() for each in run.at("conversations").items()]
            return (event for record in records for event in _conversation(record))
        case {"format": int(), "runs": list()}:
            raise entry.at("format").node.bad_file("This report's format is newer. Upgrade pytest-tooltalk.")
    return None


def _conversation(record: Entry) -> Contents:
    exchanges = [each for turn in record.at("turns").items() for each in turn.at("exchanges").items()]
    if not exchanges:
        yield record.noted("Nothing was said in this conversation, so it is left out.")
        return
    yield Started(record.node, record.text("name"))
    if record.text("error"):
        yield record.noted("An error cut this conversation short.")
    for exchange in exchanges:
        yield exchange.by("user").said("user")
        for call in exchange.at("calls").items():
            yield Called("", call.text("tool"), call.at("args").value)
            yield Returned(call.node, "", "", call.at("result").value, "error" in call.fields)
        yield exchange.by("assistant").said("reply")
