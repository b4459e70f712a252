// The list of one run's conversations, narrowed by the filters in the address. It draws a page at a time.

const PAGE_SIZE = 100;

class ConversationList {
  constructor(run) {
    this.run = run;
    this.search = set(el("input"), {
      type: "search",
      placeholder: "Search names, messages and calls",
      ariaLabel: "Search conversations",
      oninput: () => go({ search: this.search.value }),
    });
    this.menus = FILTERS.map((name) =>
      set(el("select"), { name, ariaLabel: `Filter by ${name}`, onchange: ({ target }) => go({ [name]: target.value }) }),
    );
    this.count = set(el("p.quiet"), { role: "status" });
    this.clear = link("", NO_FILTERS, "Clear the filters");
    this.items = el("ul.entries");
    this.more = button(".more", "Show more", () => this.extend().focus());
    this.view = el(
      "section.conversations",
      el("div.line.title", el("h2", "Conversations"), this.count, this.clear),
      el("div.filters", this.search, this.menus),
      this.items,
      this.more,
    );
  }

  /** Does nothing unless the filters have changed, so that the reader keeps their place. */
  refresh() {
    const fields = addressFields();
    const chosen = JSON.stringify(Object.keys(NO_FILTERS).map((name) => fields.get(name)));
    if (chosen === this.chosen) return;
    this.chosen = chosen;
    const active = FILTERS.filter((name) => fields.has(name));
    const search = fields.get("search") ?? "";
    const words = search.toLowerCase().split(/\s+/).filter(Boolean);
    this.matches = this.run.entries.filter(
      (entry) =>
        active.every((name) => entry.filters[name]?.some((value) => isNamed(value, fields.get(name)))) &&
        words.every((word) => searchText(entry).includes(word)),
    );
    if (this.search.value !== search) this.search.value = search;
    for (const menu of this.menus) this.fillMenu(menu, fields.get(menu.name));
    this.clear.hidden = !active.length && !search;
    fill(this.count, this.countText());
    fill(this.items);
    this.extend();
  }

  /** The chosen value is offered even if only another run has it. */
  fillMenu(menu, chosen) {
    const own = this.run.entries.flatMap((entry) => entry.filters[menu.name] ?? []);
    const values = [...new Set([...own.map((value) => value.toWellFormed()), chosen])].filter(Boolean).sort();
    const option = (label, value) => set(el("option", label), { value });
    fill(menu, option(`Any ${menu.name}`, ""), values.map((value) => option(value, value)));
    set(menu, { value: chosen ?? "", hidden: !values.length, className: chosen ? "chosen" : "" });
  }

  countText() {
    const conversations = (entries) => new Set(entries.map((entry) => entry.id)).size;
    const text = `${number(conversations(this.matches))} of ${number(conversations(this.run.entries))}`;
    return this.run.repeated ? `${text}, in ${counted(this.matches.length, "repeat")}` : text;
  }

  reveal() {
    this.view.scrollIntoView();
    this.items.querySelector("a")?.focus({ preventScroll: true });
  }

  /** Draws the next page, and returns its first link. */
  extend() {
    const drawn = this.items.childElementCount;
    const links = this.matches.slice(drawn, drawn + PAGE_SIZE).map(entryView);
    this.items.append(...links.map((each) => el("li", each)));
    this.more.hidden = drawn + links.length === this.matches.length;
    return links[0];
  }

  /** The match after `entry` for a step of 1, or before it for -1. `entry` itself need not match. */
  neighbour(entry, step) {
    const { entries } = this.run;
    const matches = new Set(this.matches);
    let index = entries.indexOf(entry) + step;
    while (entries[index] && !matches.has(entries[index])) index += step;
    return entries[index];
  }

  /** Focuses the match at `index`, if there is one. */
  focus(index) {
    if (!this.matches[index]) return;
    while (index >= this.items.childElementCount) this.extend();
    this.items.children[index].firstChild.focus();
  }

  moveFocus(step) {
    const current = [...this.items.children].findIndex((item) => item.contains(document.activeElement));
    this.focus(current + step);
  }
}

function entryName(entry) {
  return [entry.name, entry.run.repeated && el("span.quiet", ` · repeat ${entry.repeat}`)];
}

function entryView(entry) {
  const { cause = [], sign = [], fault = [] } = entry.filters;
  const passed = entry.turns.filter((status) => status === "passed").length;
  const turns = el("span.turn-marks", entry.turns.map((status) => el(`i.${status}`)));
  const labels = [chips(".failed", cause), chips("", [...sign, ...fault.map((kind) => `${kind} fault`)])];
  return link(
    ".entry",
    entryFields(entry),
    badge(entry.status),
    el("div", el("div.line", el("b", entryName(entry)), labels), el("p.summary", entry.summary)),
    set(turns, { role: "img", ariaLabel: `${passed} of ${counted(entry.turns.length, "turn")} passed` }),
  );
}
