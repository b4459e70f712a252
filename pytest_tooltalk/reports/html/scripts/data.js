// Reads the data that page.py embeds. A conversation is parsed only when it is opened or searched.

// In a chat, the keys that hold what was said, called and found. The rest is paths and the page's own words.
const SEARCHED = new Set(["description", "user", "reply", "expected", "called", "notes", "result", "why", "error"]);

const report = JSON.parse(document.getElementById("overview").textContent);
let chatCount = 0;
let chatLines;

for (const run of report.runs) {
  for (const entry of run.entries) {
    const [status] = entry.filters.status;
    Object.assign(entry, { run, status, line: status === "skipped" ? null : chatCount++ });
  }
  run.repeated = run.entries.some((entry) => entry.repeat > 1);
  run.entries.sort((first, second) => urgency(first) - urgency(second));
}

/** Regressions, other wrong answers, errors, skips, then passes. */
function urgency(entry) {
  if (entry.status === "failed" && entry.filters.sign.includes("newly failing")) return -1;
  return Object.keys(STATUSES).indexOf(entry.status);
}

/** Null for a skipped conversation. */
function chatOf(entry) {
  chatLines ??= document.getElementById("chats").textContent.split("\n");
  return entry.line === null ? null : JSON.parse(chatLines[entry.line]);
}

function searchText(entry) {
  entry.searchText ??= texts(chatOf(entry), false, [entry.name, entry.summary]).join("\n").toLowerCase();
  return entry.searchText;
}

function texts(value, searched, found) {
  if (typeof value === "string") searched && found.push(value);
  else if (Array.isArray(value)) for (const item of value) texts(item, searched, found);
  else if (value instanceof Object) for (const key in value) texts(value[key], searched || SEARCHED.has(key), found);
  return found;
}
