// A corpus: what the edit fixed and broke, and the errors that are left.
import { all, count, find, link, list, make, offer, on, pill } from "./dom.js";
import { Job } from "./jobs.js";
import { keep, showSuggestions } from "./keeping.js";
import { loadPair } from "./pair.js";
import { fields, project, remember } from "./server.js";

const section = find("#corpus"), form = find("form", section), filters = all("#filters select");
const MOST_CHARACTERS = 400;
const GROUPS = {
  broken: row => row.change === "broken",
  fixed: row => row.change === "fixed",
  changed: row => row.change === "changed",
  wrong: row => row.wrong,
  pairs: () => true,
};
const ORDER = ["broken", "fixed", "changed", null];
let edition, pairs, rows = [], tally, places = {}, group;

// Until one is chosen, the first that has any pairs.
const shownGroup = () => group ?? Object.keys(GROUPS).find(name => rows.some(GROUPS[name]));
const inGroup = () => rows.filter(GROUPS[shownGroup()]);
const valuesOf = (row, name) => (name === "rule" ? row.rules?.all ?? [] : [row[name] ?? "none"]);
const passes = (row, but) => filters.every(one => one === but || !one.value || valuesOf(row, one.name).includes(one.value));
const clipped = text => (text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text);
const percent = share => `${(100 * share).toFixed(1)}%`;

/** Rows with their pairs, the broken ones first. */
const joined = found => found.map(row => {
  const [id, text, hypothesis, label] = pairs[row.number];
  return { ...row, id, text, hypothesis, label };
}).sort((one, other) => ORDER.indexOf(one.change) - ORDER.indexOf(other.change));

function drawBadge(some, more = "") {
  const mark = (kind, sign) => make(`span.${kind}`, { title: kind }, sign + some.filter(GROUPS[kind]).length);
  find("#corpus-badge").replaceChildren(mark("fixed", "+"), mark("broken", "−"), more && make("span.changed", {}, more));
}

/** The flips so far, in the place of the last run's figures. */
function glimpse(done, total, flips) {
  if (!flips.length) return;
  if (!section.matches(".partial") || flips.length !== glimpse.shown) list(find(".rows", section), joined(flips), drawRow);
  glimpse.shown = flips.length;
  section.classList.replace("failed", "partial") || section.classList.add("partial");
  find(".failure", section).hidden = true;
  find("#so-far").textContent = `What has flipped so far, in ${done.toLocaleString("en")} of ${count(total, "pair")}`;
  drawBadge(flips, "…");
}

function show(result) {
  pairs = result.pairs ?? pairs;
  ({ edition, tally } = result);
  rows = joined(result.rows);
  drawBadge(rows);
  find("#left-out").hidden = !result.errors.length;
  find("#left-out summary").textContent = `${count(result.errors.length, "row")} could not be read or decided`;
  find("#left-out pre").textContent = result.errors.join("\n");
  draw();
  tracing.run();
}

function drawTally() {
  const { old_accuracy: was, new_accuracy: now, three_way } = tally;
  const tiles = Object.entries(GROUPS).map(([name, test]) => {
    const number = rows.filter(test).length;
    const onclick = () => ((group = name), draw(), tracing.run());
    return make(`button.tile.${number ? name : ""}`, { ariaPressed: name === shownGroup(), name, onclick }, make("b", {}, number.toLocaleString("en")), name);
  });
  const moved = now === was ? "" : `, was ${percent(was)}`;
  const accuracy = now === null ? [] : [make("div.tile.accuracy", {}, make("b", {}, percent(now)), `${three_way ? "three" : "two"}-way accuracy${moved}`)];
  find("#tally").replaceChildren(...accuracy, ...tiles);
}

function drawRow(row) {
  const { id, text, hypothesis, label, verdict, basis, was, change, reason, rules } = row;
  return make(`article.${change ?? ""}`, {},
    make("div.head", {},
      change && make("b.change", {}, change),
      change && [pill(was), "→"], pill(verdict),
      make("small", {}, [`by the ${basis}`, label && `labelled ${label}`, id].filter(Boolean).join(" · ")),
      label && make("button.quiet", { onclick: () => keep(row) }, "Keep as a test")),
    make("button.sentences", { title: "Open this pair", onclick: () => loadPair(text, hypothesis, label) },
      make("span", {}, clipped(text)), make("span.hypothesis", {}, clipped(hypothesis))),
    make("p.hint", {}, rules?.chief.slice(0, 3).flatMap(name => [link(name, places[name]), " "]), reason));
}

/** Each filter offers the values that the others leave, with their numbers. */
function draw() {
  drawTally();
  const found = inGroup(), traced = found.every(row => row.rules);
  for (const select of filters) {
    const counts = new Map(select.value ? [[select.value, 0]] : []);
    for (const value of found.filter(row => passes(row, select)).flatMap(row => valuesOf(row, select.name))) {
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    const pending = select.name === "rule" && !traced;
    const options = [...counts].sort((one, other) => other[1] - one[1]).map(([value, number]) => [value, pending ? value : `${value} (${number})`]);
    offer(select, [["", pending ? "tracing…" : "any"], ...options]);
  }
  const left = found.filter(row => passes(row)), waiting = !traced && filters.at(-1).value;
  if (left.length && !waiting) list(find(".rows", section), left, drawRow);
  else find(".rows", section).replaceChildren(make("p.empty", {}, waiting ? "Tracing these pairs…" : "There is no such pair."));
}

export const comparing = new Job("corpus", "Judging the corpus", {
  given() {
    tracing.drop();
    return form.elements.name.value && { ...fields(form), known: edition };
  },
  show,
  glimpse,
  clear: () => find("#corpus-badge").replaceChildren(),
});

// Only a traced run says which rules a verdict rests on. That is slower, so it is done afterwards, for the group on show.
export const tracing = new Job("uses", "Tracing for the rule filter", {
  given() {
    const wanted = section.hidden || !comparing.fresh ? [] : inGroup().filter(row => !row.rules);
    const numbers = some => some.map(row => row.number);
    return wanted.length && { ...fields(form), numbers: numbers(wanted), flipped: numbers(wanted.filter(row => row.change)) };
  },
  show(result) {
    Object.assign(places, result.places);
    for (const row of rows) row.rules ??= result.rows[row.number];
    draw();
  },
});

const suggesting = new Job("suggest", "Looking for rules", {
  given: () => suggesting.asked && { name: form.elements.name.value },
  show(suggestions) {
    const element = find("#suggest .result");
    showSuggestions(element, suggestions);
    if (!suggestions.length) Object.assign(element, { hidden: false, textContent: "There is no rule to suggest." });
  },
});

export function startCorpus() {
  const stored = remember(form);
  function offerFiles(chosen) {
    const names = project.files.filter(file => file.uses.includes("judge")).map(({ name }) => [name, name]);
    offer(form.elements.name, [["", "Choose a file…"], ...names], chosen);
  }
  offerFiles(stored.name);
  on("files", () => offerFiles());
  form.onchange = ({ target }) => {
    if (target.name === "name") {
      for (const select of filters) select.value = "";
      group = undefined;
      suggesting.run((suggesting.asked = false));
    }
    comparing.run();
  };
  find("#filters").onchange = draw;
  find("#suggest-rules").hidden = !project.jobs.includes("suggest");
  find("#suggest-rules").onclick = () => suggesting.run((suggesting.asked = Boolean(form.elements.name.value)));
}
