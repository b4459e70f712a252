// Draws one conversation as a chat, with its calls and what they did to the world.

const MOST_COMPARISONS = 24;
const FIRST_ROWS = 5;
const FIRST_RESULTS = 3;
const LONG_VALUE = 60;

/** `entry` is the conversation that was opened, and `shown` is that or one which it is compared with. */
function chatView(shown, entry) {
  const chat = chatOf(shown);
  const { plugin, tag } = shown.filters;
  const about = el("div.line", el("span.quiet", shown.run.label), standInChip(shown.run), chips("", [...plugin, ...tag]));
  if (!chat) return [about, callout("skipped", "Skipped, so it is in no score", el("pre", shown.summary))];
  chat.turns.forEach((turn, index) => (turn.title = `${chat.live ? "Request" : "Turn"} ${index + 1}`));
  const turns = chat.turns.map((turn) => turnView(turn, chat.file, shown.status === "passed" || turn.status !== "passed"));
  const broke = shown.status === "failed" ? "Besides the wrong answer, something broke" : "An error, not a wrong answer";
  const ratings = chat.rubric.map(([criterion, score, reason]) => [criterion, el("b.score", `${score} of 5`), reason]);
  return [
    chat.description ? el("p", chat.description) : null,
    about,
    chat.error && callout("error", broke, el("pre", chat.error)),
    problemsView(chat.turns, turns),
    shown.clues.map(([sign, meaning]) => el("p.clue", el("span.chip", sign), meaning)),
    comparisonsView(shown, entry),
    turns,
    ratings.length > 0 && el("section.rubric", el("h3", "Rubric"), table(null, ratings)),
    chat.rerun ? el("section", el("h3", "Run it again"), el("pre.command", chat.rerun)) : null,
  ];
}

function callout(status, title, ...children) {
  return el(`div.callout.${status}`, el("b", title), children);
}

/** In a longer conversation, a way to each turn that failed or has a false reply. */
function problemsView(turns, views) {
  const item = (turn, index) => {
    const show = () => {
      views[index].scrollIntoView();
      views[index].focus({ preventScroll: true });
    };
    const problem = turn.why[0] ?? turn.false_replies[0]?.[0];
    return problem && el("li", button(".plain", turn.title, show), " ", problem.split("\n")[0]);
  };
  const items = turns.map(item).filter(Boolean);
  const status = turns.some((turn) => turn.status === "failed") ? "failed" : "warning";
  return turns.length > 1 && items.length > 0 && el(`ul.callout.${status}.problems`, items);
}

/** The same conversation in the other runs and repeats. */
function comparisonsView(shown, entry) {
  const others = report.runs.flatMap((run) => run.entries.filter((each) => each.id === shown.id && each !== shown));
  const view = (other) => {
    const label = [other.run !== shown.run && other.run.label, other.run.repeated && `repeat ${other.repeat}`];
    const changes = other === entry ? NO_COMPARISON : { with: other.run.label, with_repeat: other.repeat };
    return link("", changes, badge(other.status, `${label.filter(Boolean).join(", ")}: ${other.status}`));
  };
  const links = others.slice(0, MOST_COMPARISONS).map(view);
  return links.length > 0 && el("p.line.comparisons", el("span.quiet", "Compare with"), links);
}

/** Beside a turn that went wrong, the calls of those that passed are folded away. */
function turnView(turn, file, unfolded) {
  const place = el("code.quiet", `${file}:${turn.line}`);
  const why = firstOf(el("div"), turn.why, FIRST_ROWS, (reason) => el("p", reason));
  const view = el(
    "section.turn",
    el("header.line", el("h3", turn.title), badge(turn.status, turn.cause ?? undefined), place),
    turn.why.length > 0 && callout("failed.why", "Why it failed", why),
    turn.exchanges.map((exchange) => exchangeView(exchange, unfolded)),
    turn.false_replies.map((each) => falseReplyView(each, turn.why.includes(each[0]))),
    turn.expected_reply ? bubble(".reference", "The test's own reply", turn.expected_reply) : null,
    turn.error && el("p.quiet", "Not scored: ", turn.error.trim().split("\n")[0]),
    worldView(turn, unfolded),
    turn.notes.map((note) => el("p.quiet", `Note: ${note}`)),
  );
  return set(view, { tabIndex: -1 });
}

function exchangeView({ user, draft, pairs, reply }, unfolded) {
  const calls = () => el("div.calls", pairs.map(pairView));
  const tools = [...new Set(pairs.map((pair) => (pair.called ?? pair.expected[0])[0]))];
  const noted = pairs.some((pair) => pair.notes.length > 0);
  return [
    draft && draftView(draft, user),
    bubble(".user", "User", user),
    pairs.length > 0 && (unfolded || noted ? calls() : folded(`Calls: ${tools.join(", ")}`, calls)),
    reply ? bubble(".assistant", "Assistant", reply) : null,
  ];
}

function bubble(tag, speaker, text) {
  return el(`div.bubble${tag}`, el("span.label", speaker), set(el("p", text), { dir: "auto" }));
}

function draftView({ text, defects, remaining }, said) {
  if (!defects.length && !remaining.length) return null;
  const listed = (list) => list.map(({ kind, reason }) => el("p.defect", el("span.chip", kind), reason));
  const revised = text !== said;
  return el(
    "div.bubble.draft",
    el("span.label", revised ? "The simulated user's draft, replaced below" : "The simulated user's defect, not fixed"),
    revised && el("p", el("del", text)),
    listed(defects),
    revised && remaining.length > 0 && [el("span.label", "Still wrong after the fix"), listed(remaining)],
  );
}

/** Real agents make many harmless look-ups that nobody listed, so each of those takes one line. */
function pairView(pair) {
  if (pair.remark !== "extra look-up" || pair.notes.length > 0) return sidesView(pair);
  const [tool, args] = pair.called;
  const text = `${tool}(${args.map(([, [value]]) => value).join(", ")})${pair.times > 1 ? ` × ${pair.times}` : ""}`;
  return set(folded(["Extra look-up: ", el("code", text)], () => sidesView(pair)), { className: "lookup" });
}

function sidesView({ status, remark, times, expected, instead, called, notes, result }) {
  const label = (word, shown) => (shown && times > 1 ? `${word} ${times} times` : word);
  const wanted = expected.length ? expected.map((call) => callView(call, called)) : el("p.quiet", instead);
  const made = called && [
    callView(called, expected[0]),
    notes.map(([label, text]) => el("p.call-note", el("b", `${label}: `), text)),
    result ? folded("Result", () => el("pre.result", result)) : null,
  ];
  return el(
    `div.pair.${status}`,
    el("div.expected", el("div.line.label", label("Expected", expected.length)), wanted),
    el("div.actual", el("div.line.label", label("Called", called), badge(status, remark)), made ?? el("p.quiet", "No call")),
  );
}

function callView([tool, args], partner) {
  const others = new Map(partner?.[1]);
  const argument = ([name, value]) => [el("dt", name), el("dd", valueView(value, others.get(name), "left out"))];
  return [el("b.tool", tool), el("dl.arguments", args.map(argument))];
}

/** In a long value, the words at each end that it shares with `other` are left unmarked. */
function valueView([text, differs], [other] = [], absent) {
  const shown = text ?? el("i.quiet", absent);
  if (!differs) return shown;
  const [start, middle, end] = text?.length > LONG_VALUE && other ? splitAtSharedEnds(text, other) : ["", shown, ""];
  return [start, middle && el("mark", middle), end, el("span.unseen", " (differs)")];
}

function splitAtSharedEnds(text, other) {
  const [words, others] = [text, other].map((each) => each.split(/([\s"])/));
  const most = Math.min(words.length, others.length);
  let start = 0;
  let end = 0;
  while (start < most && words[start] === others[start]) start++;
  while (start + end < most && words.at(-end - 1) === others.at(-end - 1)) end++;
  const rest = words.length - end;
  return [words.slice(0, start), words.slice(start, rest), words.slice(rest)].map((part) => part.join(""));
}

function falseReplyView([message, results], failsTheTurn) {
  const status = failsTheTurn ? "failed" : "warning";
  const result = ([tool, text]) => [el("b.tool", tool), el("pre.result", text)];
  const answers = results.length ? firstOf(el("div"), results, FIRST_RESULTS, result) : el("p.quiet", "No call was made");
  const remark = badge(status, failsTheTurn ? "fails the turn" : "does not fail the turn");
  return el(
    `div.pair.false-reply.${status}`,
    el("div", el("div.line.label", "False reply", remark), el("p", message)),
    el("div.actual", el("div.line.label", "What the tools answered"), answers),
  );
}

/** Where the scorer compared two worlds, their difference comes first, and the calls' changes are folded away. */
function worldView({ differences, changes, status }, unfolded) {
  const differing = differences.length > 0 && [
    el("span.label", "How the world differs from the expected one"),
    rowsView(differences, ["Expected", "Actual"]),
  ];
  if (!changes.length) return el("div.world", differing, status === "failed" && el("p.quiet", "No call changed the world."));
  const heading = "What the calls changed";
  const changed = () => rowsView(changes, ["Before", "After"]);
  return el("div.world", differing, unfolded && !differing ? [el("span.label", heading), changed()] : folded(heading, changed));
}

/** Wrong rows come first. A row that only one world has gets one column. */
function rowsView(rows, headings) {
  const rowView = ([path, status, remark, fields]) => {
    const sides = [0, 1].filter((side) => remark === "differs" || fields.some(([, ...values]) => values[side][0] !== null));
    const cell = (values, side) => el(side ? "span" : "span.expected", valueView(values[side], values[1 - side], "none"));
    const cells = fields.map(([name, ...values]) => [name, ...sides.map((side) => cell(values, side))]);
    return el(
      `div.world-row.${status}`,
      el("div.line", el("b.tool", path), badge(status, remark)),
      fields.length > 0 && table(sides.length > 1 && ["Field", ...headings], cells),
    );
  };
  const wrongFirst = rows.toSorted((first, second) => (second[1] === "failed") - (first[1] === "failed"));
  return firstOf(el("div.calls"), wrongFirst, FIRST_ROWS, rowView);
}
