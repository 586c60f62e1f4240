const nodesOf = element => element.dataset.nodes.split(" ");
const runs = all(".run"), tabs = all("nav button");
const shown = () => runs.find(run => !run.hidden);
const one = selector => shown().querySelector(selector);
let chosen = [];  // The nodes to whose firings the list is narrowed.

// Scrolls only the pane, so that what was clicked stays where it is.
function reveal(element, pane) {
  const box = element.getBoundingClientRect(), view = pane.getBoundingClientRect();
  if (box.top < view.top || box.bottom > view.bottom) pane.scrollTop += box.top - view.top - view.height / 3;
}

function revealWords(...selectors) {
  for (const pane of all(".sentences p", shown())) {
    const word = selectors.map(selector => pane.querySelector(selector)).find(Boolean);
    if (word) reveal(word, pane);
  }
}

function light(nodes) {
  for (const element of all("main [data-nodes]", shown())) {
    element.classList.toggle("lit", nodesOf(element).some(id => nodes.includes(id)));
  }
  revealWords(".lit");
}

function filter() {
  const scope = one("select").value, search = one("input").value.toLowerCase();
  for (const firing of all(".firing", shown())) {
    firing.hidden = !firing.classList.contains(scope) || (search && !firing.textContent.toLowerCase().includes(search))
      || (chosen.length > 0 && !nodesOf(firing).some(id => chosen.includes(id)));
  }
}

function chooseNodes(nodes, words) {
  chosen = nodes;
  one(".firing[aria-pressed]")?.removeAttribute("aria-pressed");
  one(".unmatched").hidden = true;
  Object.assign(one(".narrowed"), { hidden: !nodes.length, textContent: `Only those on ${words} ✕` });
  light(nodes);
  filter();
}

function choosePairings(pairings) {
  const nodes = pairings.flatMap(pairing => all(".node", pairing));
  for (const pairing of all(".pairing", shown())) pairing.open = pairings.includes(pairing);
  chooseNodes(nodes.flatMap(nodesOf), [...new Set(nodes.map(node => `“${node.textContent}”`))].join(", "));
}

function chooseWord(word) {
  const holds = pairing => all(".node", pairing).some(node => nodesOf(word).includes(node.dataset.nodes));
  const pairings = all(".pairing", shown()).filter(holds);
  choosePairings(pairings);
  if (pairings.length) return pairings[0].scrollIntoView({ block: "nearest" });
  chooseNodes(nodesOf(word), `“${word.textContent}”`);
  Object.assign(one(".unmatched"), { hidden: false, textContent: `“${word.textContent}” has no partner.` });
}

function chooseFiring(firing) {
  one(".firing[aria-pressed]")?.removeAttribute("aria-pressed");
  firing.setAttribute("aria-pressed", "true");
  firing.hidden = false;
  light(nodesOf(firing));
  reveal(firing, one(".firings"));
}

function show(number) {
  runs.forEach((run, other) => run.hidden = other !== number);
  tabs.forEach((tab, other) => tab.setAttribute("aria-pressed", other === number));
  if (tabs.length) reveal(tabs[number], tabs[number].parentNode);
  chooseNodes([]);
  const first = all(".node", one(".pairing") ?? one(".columns")).map(node => `[data-nodes~="${CSS.escape(node.dataset.nodes)}"]`);
  revealWords(...first, ".conflict", ".gap", ".supported");
  const deciding = all(".reasons [data-firing]", shown()).find(rule => !firingOf(rule).hidden);
  if (deciding) reveal(firingOf(deciding), one(".firings"));
}

const firingOf = element => one(`.firing[data-firing="${element.dataset.firing}"]`);

addEventListener("click", event => {
  const at = selector => event.target.closest(selector);
  if (at("nav button")) show(tabs.indexOf(at("nav button")));
  else if (at(".narrowed")) choosePairings([]);
  else if (at("[data-firing]")) {
    chooseFiring(firingOf(at("[data-firing]")));
    if (parent === window) firingOf(at("[data-firing]")).scrollIntoView({ block: "nearest" });
  } else if (at(".pairing summary")) {
    event.preventDefault();
    choosePairings(at(".pairing").open && chosen.length ? [] : [at(".pairing")]);
  } else if (at("[data-nodes]")) chooseWord(at("[data-nodes]"));
});
addEventListener("keydown", event => event.key === "Escape" && choosePairings([]));
addEventListener("input", filter);
show(runs.indexOf(shown()));
// trace.html#name opens the page at that rule's first firing.
const linked = all(".firing", shown()).filter(firing => firing.dataset.rule === decodeURIComponent(location.hash.slice(1)));
if (linked.length) chooseFiring(linked.find(firing => !firing.hidden) ?? linked[0]);
