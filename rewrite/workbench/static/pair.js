// One pair: its verdict, what is missing, and its trace.
import { announce, debounced, find, linked, make, pill, showReport } from "./dom.js";
import { Job } from "./jobs.js";
import { keep, showSuggestions } from "./keeping.js";
import { fields, remember } from "./server.js";

const form = find("#pair form"), question = find("#why form");
const FITTED = "body > header { display: none } .reasons { font-size: 13.5px } .filters { flex-direction: column }";
let judged, labelled, drawn;

function given() {
  const { text, hypothesis } = fields(form);
  return text.trim() && hypothesis.trim() && { text, hypothesis };
}

function show({ verdict, page, rules }, pair) {
  const { label, basis, score } = verdict;
  const same = judged?.text === pair.text && judged.hypothesis === pair.hypothesis;
  const was = same && (judged.verdict !== label || judged.basis !== basis ? `${judged.verdict} by the ${judged.basis}` : judged.was);
  const right = labelled?.text === pair.text && labelled.hypothesis === pair.hypothesis && labelled.label;
  if (!same || !judged.chosen) find("#expected").value = right || label;
  judged = { ...pair, verdict: label, basis, was, chosen: same && judged.chosen };
  find("#verdict").replaceChildren(pill(label), make("span", {}, `by the ${basis}, ${score.toFixed(2)}`),
    make("small", {}, [was && `was ${was}`, right && `labelled ${right}`].filter(Boolean).join(" · ")));
  find("#pair-badge").replaceChildren(make(`span.dot.${label}`, { title: label }));
  find("#rule-names").replaceChildren(...rules.map(name => new Option(name)));
  find("#gaps").replaceChildren();
  showSuggestions(find("#pair .suggestions"), []);
  if (page !== drawn) showReport(find("#pair .report"), "Graphs and firings", page, FITTED);
  drawn = page;
  inquiry.run();
  explaining.run();
}

export const judging = new Job("pair", "Judging the pair", { given, show, clear: () => find("#pair-badge").replaceChildren() });

/** Its first line stands out, also where that is wrapped. */
function gap([opening, ...pieces]) {
  const [summary] = opening.split("\n", 1);
  return make("pre", {}, [make("b", {}, summary), ...linked([opening.slice(summary.length), ...pieces])]);
}

const explaining = new Job("missing", "Finding what is missing", {
  given,
  show({ why, suggestions }) {
    find("#gaps").replaceChildren(...(why.length ? why : [["Nothing is missing for a proof."]]).map(gap));
    showSuggestions(find("#pair .suggestions"), suggestions);
  },
});

const inquiry = new Job("why", "Asking why", {
  given() {
    const { rule, word } = fields(question);
    return rule.trim() && given() && { ...given(), rule: rule.trim(), word: word.trim() };
  },
  show: pieces => find("#why .result").replaceChildren(...linked(pieces)),
});

/** A pair from a corpus. */
export function loadPair(text, hypothesis, label) {
  Object.assign(form.elements.text, { value: text });
  Object.assign(form.elements.hypothesis, { value: hypothesis });
  labelled = { ...given(), label };
  form.dispatchEvent(new Event("input"));
  announce("show", "pair");
}

export function startPair() {
  remember(form);
  remember(question);
  const soon = debounced(() => judging.run(), 200);
  form.oninput = () => soon(find("#pair").classList.add("working"));
  question.oninput = debounced(() => inquiry.run(), 400);
  find("#expected").onchange = () => (judged.chosen = true);
  find("#keep").onclick = () => keep({ ...judged, label: find("#expected").value });
}
