// The address holds all that is shown: #run=LABEL&status=failed&search=WORDS&conversation=FILE::NAME&repeat=N
// While a conversation is compared, `with` and `with_repeat` name the other run and repeat.

const FILTERS = ["status", "sign", "cause", "fault", "plugin", "tag"];
const NO_FILTERS = Object.fromEntries([...FILTERS, "search"].map((name) => [name, null]));
const NO_COMPARISON = { with: null, with_repeat: null };
const NO_CONVERSATION = { conversation: null, repeat: null, ...NO_COMPARISON };

function addressFields() {
  return new URLSearchParams(location.hash.slice(1));
}

/** The present address with some fields changed. An empty value removes its field. */
function address(changes) {
  const fields = addressFields();
  for (const [name, value] of Object.entries(changes)) {
    if (value) fields.set(name, value);
    else fields.delete(name);
  }
  return `#${fields}`.replaceAll("%2F", "/").replaceAll("%3A", ":");
}

function entryFields(entry) {
  return { run: entry.run.label, conversation: entry.id, repeat: entry.repeat, ...NO_COMPARISON };
}

/** An address cannot hold a lone surrogate, so a value is compared as it would hold it. */
function isNamed(value, field) {
  return field === null || field === String(value).toWellFormed();
}

/** The run, the conversation in its list, the one shown for it, and whether the address names what is not here. */
function addressed() {
  const fields = addressFields();
  const runNamed = (name, otherwise) =>
    fields.has(name) ? report.runs.find((run) => isNamed(run.label, fields.get(name))) : otherwise;
  const entryIn = (run, repeat) =>
    run?.entries.find((each) => isNamed(each.id, fields.get("conversation")) && isNamed(each.repeat, repeat));
  const fallback = report.runs[report.worst_run];
  const run = runNamed("run", fallback);
  const entry = fields.has("conversation") ? entryIn(run, fields.get("repeat")) : null;
  const shown = entry && fields.has("with") ? entryIn(runNamed("with"), fields.get("with_repeat")) : entry;
  const lost = fields.has("conversation") ? !shown : fields.has("run") && !run;
  return { run: run ?? fallback, entry, shown, lost };
}

/** Only another tab or an opened conversation adds to the history, so Back always changes what is shown. */
function go(changes) {
  const opens = changes.conversation && !addressed().shown;
  const switches = !changes.conversation && changes.run && changes.run !== addressed().run.label;
  if (opens || switches) history.pushState({ opens }, "", address(changes));
  else history.replaceState(history.state, "", address(changes));
  follow();
}

function leaveConversation() {
  if (history.state?.opens) history.back();
  else go(NO_CONVERSATION);
}

/** A link that changes some fields of the address and keeps the others. `follow` keeps its href up to date. */
function link(tag, changes, ...children) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
    if ("search" in changes) list.reveal();
  };
  return set(el(`a${tag}`, children), { href: address(changes), changes, onclick });
}

/** A link from the overview: to one conversation, or to the list with just these filters. */
function overviewLink(tag, run, fields, ...children) {
  return link(tag, { run: run.label, ...("conversation" in fields ? NO_CONVERSATION : NO_FILTERS), ...fields }, children);
}
