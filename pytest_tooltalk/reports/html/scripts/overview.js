// Draws the verdict, and what is said about one run above and below its list of conversations.

const FIRST_FINDINGS = 4;
const FIRST_BARS = 12;

function verdictView() {
  const { exit_code, reasons } = report.verdict;
  return el(
    `section.verdict.${["passed", "failed"][exit_code] ?? "error"}`,
    el("div.line", el("h1", report.word), el("span.quiet", `exit code ${exit_code}`)),
    el("ul", reasons.map((reason) => el("li", reason))),
    report.caveats.map((caveat) => el("p.caveat", caveat)),
  );
}

function runTabs() {
  const tabs = report.runs.map((run) => link(".tab", { run: run.label, ...NO_CONVERSATION }, run.label));
  return set(el("nav.tabs", tabs), { ariaLabel: "Runs" });
}

function standInChip(run) {
  return run.stand_in && el("span.chip.stand-in", run.stand_in);
}

function runView(run) {
  return [
    el("div.line.title", el("h2", run.label), standInChip(run)),
    el("dl.scores", run.scores.map(scoreView)),
    [run.cards, run.charts].map((cards) => el("div.cards", cards.map((card) => cardView(card, run)))),
  ];
}

function scoreView([name, figure, detail, interval]) {
  const bounds = interval && el("dd", "95% interval ", el("span", interval));
  return el("div", el("dt", name), el("dd.figure", figure), el("dd", detail), bounds);
}

/** A card that links to the list shows only its first items. */
function cardView({ title, status, note, bars = [], items = [], filter, list_all }, run) {
  const itemView = ([label, text, fields, mark]) =>
    el(
      "li",
      el("div.line", mark && badge(...mark), fields ? overviewLink("", run, fields, label) : el("b", label)),
      el(list_all ? "p.summary" : "p.quiet", text),
    );
  const barView = (bar, index) => {
    const [label] = bar;
    if (label === bars[index - 1]?.[0]) return barRow(el("span.unseen", label), bar);
    return barRow(filter ? overviewLink("", run, { [filter]: label }, label) : label, bar);
  };
  return el(
    `section.card${status ? `.${status}` : ""}`,
    el("h3", status ? badge(status, title) : title),
    note ? el("p.note", note) : null,
    bars.length > 0 && firstOf(set(el("div.chart"), { role: "table" }), bars, FIRST_BARS, barView),
    el("ul.items", items.slice(0, list_all && FIRST_FINDINGS).map(itemView)),
    list_all && overviewLink(".rest", run, list_all, "Show in the list"),
  );
}

/** A chart is a table, so that each bar has its figures beside it as text. */
function barRow(label, [, share, text, detail, tone, interval]) {
  const track = el("div.track", stretch(`div.bar.${tone}`, 0, share ?? 0), interval && stretch("div.whisker", ...interval));
  const cells = [el("div", label), track, el("div.value", text), el("div.detail", detail)];
  return set(el("div", cells.map((cell, index) => set(cell, { role: index ? "cell" : "rowheader" }))), { role: "row" });
}

function stretch(tag, from, to) {
  const element = el(tag);
  element.style.left = `${from * 100}%`;
  element.style.width = `${(Math.min(to, 1) - from) * 100}%`;
  return element;
}

function setupView({ costs, settings }) {
  const headings = ["Role", "Requests", "From the cache", "Tokens", "Median latency", "p95 latency"];
  const tables = () => [
    costs.length > 0 && table(headings, costs),
    table(null, settings.map(([name, value]) => [name, el("pre", value)])),
  ];
  return el("section.card", folded(costs.length ? "Cost and settings" : "Settings", tables));
}
