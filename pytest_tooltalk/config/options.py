"""The options of a run. Every pytest run imports this table, so it stays free of other imports."""

from typing import Literal, NamedTuple


class Option(NamedTuple):
    name: str
    """`--tooltalk-NAME` on the command line, and `tooltalk_NAME` with underscores in the ini file."""
    value: str
    """What to call its value in the help. Empty for a switch."""
    help: str
    kind: Literal["string", "linelist", "bool", "int", "float"] = "string"

    @property
    def flag(self) -> str:
        return f"--tooltalk-{self.name}"

    @property
    def key(self) -> str:
        return f"tooltalk_{self.name.replace('-', '_')}"


OPTIONS = (
    Option(
        "model",
        "NAME[@URL]",
        "Model to test; repeatable. oracle and sloppy are keyless stand-ins.",
        "linelist",
    ),
    Option("agent", "AGENT", "Your own assistant: module:object, fixture, or a URL."),
    Option("context", "FACTORY", "module:function that makes a framework agent's context or dependencies."),
    Option("sessions", "", "Run turns in order, carrying the agent's history, memory and world on.", "bool"),
    Option("real-tools", "", "Run a framework agent's own tool bodies. Implies sessions.", "bool"),
    Option("base-url", "URL", "OpenAI-compatible endpoint of the models that name none."),
    Option("api", "API", "chat or responses. Default: responses at OpenAI, chat elsewhere."),
    Option("key-env", "URL=VARIABLE", "Send this variable's key to that endpoint; repeatable.", "linelist"),
    Option("param", "KEY=VALUE", "Request parameter, such as temperature=0; repeatable.", "linelist"),
    Option("system-prompt", "TEXT|FILE", "Instructions to use. Time, place and user are always added."),
    Option("timeout", "SECONDS", "Limit for one request, or one turn of an agent. Default: 120.", "float"),
    Option("retries", "N", "Retries after a rate limit or a server fault. Default: 4.", "int"),
    Option("callback", "HOST[:PORT]", "Where an agent service calls the tools back. Default: loopback."),
    Option("scoring", "RULES", "strict, outcome or paper. Default: the file's, or strict."),
    Option("replies", "MODE", "False replies: fail, warn or off. Default: fail under outcome, else warn."),
    Option("faults", "KIND", "Break one action in each conversation: transient, lost-reply or outage."),
    Option("judge", "JUDGE", "Judge of free text: lexical (default), nli, or a model."),
    Option("tools", "WHICH", "Offer: all (default), plugin (the expected plugins), exact (those tools)."),
    Option("no-docs", "", "Offer tools without their descriptions.", "bool"),
    Option("max-calls", "N", "Fail a turn that makes more calls. Default: the file's, or 25.", "int"),
    Option("gate", "GATE", "Let figures decide, as in 'success_rate>=0.8'; repeatable.", "linelist"),
    Option("baseline", "FILE", "Fail on a drop from this JSON report that is beyond noise."),
    Option(
        "confirm", "", "Run again what did worse than in the baseline, to tell a break from noise.", "bool"
    ),
    Option("update", "", "Rewrite failing turns to what the assistant did.", "bool"),
    Option("repeats", "K", "Run each conversation K times, for pass^k and flakiness.", "int"),
    Option("cache", "DIR", "Keep the models' replies here, and reuse them."),
    Option("replay", "", "Use only kept replies: no key, no network.", "bool"),
    Option("budget", "TOKENS", "Stop once so many tokens are spent.", "int"),
    Option("concurrency", "N", "Requests in flight, over all workers. Default: 16.", "int"),
    Option("shard", "I/N", "Run the I-th of N parts; join their reports with `tooltalk merge`."),
    Option("user-model", "NAME[@URL]", "Model that plays the user in live dialogues. Default: scripted."),
    Option("persona", "PERSONA", "That user's manner: cooperative (default), terse, impatient, digressing."),
    Option("no-fixer", "", "Check that user's turns, but do not rewrite them.", "bool"),
    Option("max-exchanges", "N", "Exchanges allowed for one live request. Default: the file's, or 5.", "int"),
    Option("rubric-model", "NAME[@URL]", "Model that rates each conversation on a rubric."),
    Option("rubric", "FILE", "Your own rubric."),
    Option("json", "FILE", "Write the full report."),
    Option("html", "FILE", "Write the report as one self-contained page."),
    Option("markdown", "FILE", "Write a short summary for a pull request."),
)
