const MOST_ROWS = 20;
const all = selector => [...document.querySelectorAll(selector)];
const byId = id => document.getElementById(id);
const nodesOf = element => element.dataset.nodes.split(" ");
const endsOf = match => [match.dataset.text, match.dataset.hypothesis];
const firings = all(".firing"), matches = all(".match");
let chosen = null;

// The graphs scroll apart, so the lines between them follow.
function draw() {
  const { top, width } = byId("lines").getBoundingClientRect();
  for (const match of matches) {
    const [from, to] = endsOf(match).map(id => {
      const box = byId(id).getBoundingClientRect();
      return box.top + box.height / 2 - top;
    });
    match.style.display = byId(match.dataset.text).offsetParent ? "" : "none";
    const [, path, label] = match.children;
    path.setAttribute("d", `M0 ${from} C${width * 0.45} ${from} ${width * 0.2} ${to} ${width * 0.7} ${to} H${width}`);
    label.setAttribute("x", width - 2);
    label.setAttribute("y", to - 5);
  }
}

// A chosen word narrows the list to the firings that touch it.
function filter() {
  const scope = byId("scope").value, search = byId("search").value.toLowerCase();
  const word = chosen && !chosen.matches(".firing") ? nodesOf(chosen) : null;
  for (const firing of firings) {
    firing.hidden = !firing.classList.contains(scope) || !firing.textContent.toLowerCase().includes(search)
      || (word !== null && !nodesOf(firing).some(id => word.includes(id)));
  }
}

function reveal(element) {
  const pane = element.closest(".graph, p"), box = element.getBoundingClientRect(), view = pane.getBoundingClientRect();
  if (box.top < view.top || box.bottom > view.bottom) pane.scrollTop += box.top - view.top - view.height / 3;
}

function choose(element) {
  chosen?.removeAttribute("aria-pressed");
  chosen = element === chosen ? null : element;
  chosen?.setAttribute("aria-pressed", "true");
  const lit = chosen ? nodesOf(chosen) : [];
  for (const one of all("main [data-nodes]")) one.classList.toggle("lit", nodesOf(one).some(id => lit.includes(id)));
  for (const match of matches) {
    const ends = endsOf(match).filter(id => lit.includes(id)).length;
    match.classList.toggle("lit", ends >= (chosen?.matches(".firing") ? 2 : 1));
  }
  all(".lit[id], .word.lit").reverse().forEach(reveal);
  if (!chosen?.matches(".firing")) filter();
  draw();
}

for (const match of matches) {
  for (const node of endsOf(match).map(byId)) {
    node.classList.add("matched");
    if (!match.matches(".aligned")) continue;
    node.classList.add("aligned");
    node.parentNode.style.setProperty("--hue", match.matches(".blocked") ? 2 : match.style.getPropertyValue("--hue"));
  }
}
addEventListener("click", event => {
  const element = event.target.closest("[data-nodes]");
  if (element) choose(element);
});
addEventListener("keydown", event => event.key === "Escape" && choose(null));
addEventListener("submit", event => event.preventDefault());
addEventListener("input", () => { filter(); draw(); });
addEventListener("scroll", draw, true);
addEventListener("resize", draw);
byId("whole").checked = all("#text .row").length <= MOST_ROWS || !all("#text .aligned").length;
byId("whole").parentNode.hidden = byId("whole").checked;
filter();
all("#text .aligned").slice(0, 1).forEach(reveal);
// trace.html#name opens the page at that rule's first firing.
const linked = firings.filter(firing => firing.firstChild.textContent === decodeURIComponent(location.hash.slice(1)));
if (linked.length) {
  const first = linked.find(firing => !firing.hidden) ?? linked[0];
  first.hidden = false;
  choose(first);
  first.scrollIntoView({ block: "center" });
}
draw();
