// Builds elements. All text enters the page here, and only through textContent.

// The characters that printable.py escapes. With the u flag, only lone surrogates match.
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]/gu;

function visible(text) {
  return String(text).replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    if (character === "\r") return "\\r";
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** `tag` is "name.class.class". Children are nodes, text or lists of them; null and false are skipped. */
function el(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) element.append(child);
    else if (child != null && child !== false) element.appendChild(new Text()).textContent = visible(child);
  }
  return element;
}

function set(element, properties) {
  return Object.assign(element, properties);
}

function button(tag, label, onclick) {
  return set(el(`button${tag}`, label), { type: "button", onclick });
}

/** A disclosure whose content is built when it is first opened. */
function folded(summary, build) {
  const details = el("details", el("summary", summary));
  details.addEventListener("toggle", () => details.append(el("div", build())), { once: true });
  return details;
}

/** Draws the first few values in `element`, followed by a button for the rest. */
function firstOf(element, values, most, view) {
  const more = button(".plain.rest", `Show all ${number(values.length)}`, () => {
    fill(element, values.map(view));
    more.remove();
  });
  return [fill(element, values.slice(0, most).map(view)), values.length > most && more];
}

/** The first cell of each row is its heading. */
function table(headings, rows) {
  const head = headings && el("thead", el("tr", headings.map((text) => set(el("th", text), { scope: "col" }))));
  const body = rows.map(([first, ...rest]) =>
    el("tr", set(el("th", first), { scope: "row" }), rest.map((cell) => el("td", cell))),
  );
  return el("div.scroll", el("table.facts", head, el("tbody", body)));
}

const STATUSES = {
  failed: { sign: "✗", word: "Failed" },
  error: { sign: "!", word: "Error" },
  skipped: { sign: "–", word: "Skipped" },
  passed: { sign: "✓", word: "Passed" },
  warning: { sign: "?" },
  neutral: { sign: "·" },
};

/** A status as a sign and a word, so that colour never carries it alone. */
function badge(status, word = STATUSES[status].word) {
  return el(`span.badge.${status}`, set(el("span", STATUSES[status].sign), { ariaHidden: "true" }), word);
}

function chips(tag, labels) {
  return labels.map((label) => el(`span.chip${tag}`, label));
}

function number(count) {
  return count.toLocaleString("en-US");
}

function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
