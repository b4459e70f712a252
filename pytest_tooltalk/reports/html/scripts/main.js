// Lays out the page, and keeps it in step with the address.

const THEME_KEY = "tooltalk-theme";
const KEYS = { "/": "search", j: "next", k: "previous", Enter: "open", Esc: "close" };

const tabs = runTabs();
const runPane = el("div.run");
const lostNotice = set(el("p.caveat", "This report does not hold what the link names."), { role: "alert" });
const drawer = el("dialog");
let list;
let opened;

function follow() {
  const { run, entry, shown, lost } = addressed();
  lostNotice.hidden = !lost;
  if (run && run !== list?.run) showRun(run);
  list?.refresh();
  if (shown) showChat(shown, entry);
  else drawer.close();
  for (const each of document.querySelectorAll("a")) each.href = address(each.changes);
}

function showRun(run) {
  list = new ConversationList(run);
  fill(runPane, runView(run), list.view, setupView(run));
  report.runs.forEach((each, index) => (tabs.children[index].ariaCurrent = each === run ? "page" : null));
}

function showChat(shown, entry) {
  opened = entry;
  const stepper = (label, step) => set(button("", label, () => move(step)), { disabled: !list.neighbour(entry, step) });
  const controls = [stepper("Previous", -1), stepper("Next", 1), button("", "Close", () => drawer.close())];
  const title = el("h2", entryName(shown), shown.run !== entry.run && el("span.quiet", ` · ${shown.run.label}`));
  const heading = el("header.line", badge(shown.status), title, el("div.controls", controls));
  const body = set(el("div.chat", chatView(shown, entry)), { tabIndex: 0 });
  set(fill(drawer, heading, body), { ariaLabel: visible(shown.name) });
  if (!drawer.open) drawer.showModal();
  body.focus();
}

function afterClose() {
  if (drawer.open) return;
  if (addressed().shown) leaveConversation();
  // Whoever came from the list returns to the conversation that they last read.
  if (list.items.contains(document.activeElement)) list.focus(list.matches.indexOf(opened));
}

function move(step) {
  if (!drawer.open) return list?.moveFocus(step);
  const entry = list.neighbour(opened, step);
  if (entry) go(entryFields(entry));
}

/** Tab, Enter and Escape are the browser's own. */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const action = { "/": () => list?.search.focus(), j: () => move(1), k: () => move(-1) }[event.key];
  if (action) event.preventDefault();
  action?.();
}

function switchTheme() {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
  withStorage((storage) => storage.setItem(THEME_KEY, style.colorScheme));
}

/** A sandboxed page, as some CI servers make of an artifact, has no storage and forgets its theme. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

document.documentElement.style.colorScheme = withStorage((storage) => storage.getItem(THEME_KEY)) ?? "";
const shortcuts = [button("", "Conversations", () => list?.reveal()), button("", "Theme", switchTheme)];
const keys = Object.entries(KEYS).map(([key, effect]) => el("span", el("kbd", key), ` ${effect}`));
document.body.append(
  el("header.line.masthead", el("b", "tooltalk report"), el("div.controls", shortcuts)),
  el("main", lostNotice, verdictView(), report.runs.length > 1 && [cardView(report.models), tabs], runPane),
  el("footer.line.quiet", `pytest-tooltalk ${report.version}`, el("p.line.keys", keys)),
  drawer,
);
drawer.addEventListener("close", afterClose);
drawer.addEventListener("pointerdown", (event) => event.target === drawer && drawer.close());
document.addEventListener("keydown", onKey);
addEventListener("popstate", follow);
// Closing a conversation goes back in the history, which must not undo the scrolling to the one last read.
history.scrollRestoration = "manual";
follow();
if (list && !list.clear.hidden && !drawer.open && !addressed().lost) list.reveal();
