"""One reader for each format. To add a format, write its `read` (see `logs.entry`) and list it here."""

from pytest_tooltalk.logs.entry import FormatReader
from pytest_tooltalk.logs.formats import (
    adk,
    anthropic,
    bedrock,
    chat_completions,
    gemini,
    langchain,
    otel,
    otlp,
    pydantic_ai,
    report,
    responses,
)

# The first that knows a piece reads it. Chat Completions comes last, since the others build on its shapes.
READERS: tuple[FormatReader, ...] = (
    report.read,
    otlp.read,
    adk.read,
    pydantic_ai.read,
    langchain.read,
    anthropic.read,
    responses.read,
    otel.read,
    bedrock.read,
    gemini.read,
    chat_completions.read,
)
