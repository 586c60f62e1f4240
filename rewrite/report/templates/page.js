const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// A page that holds this one in a frame learns which rule was clicked.
addEventListener("click", ({ target }) => {
  const { rule, place, file, line } = target.closest("[data-rule]")?.dataset ?? {};
  if (rule && parent !== window) parent.postMessage({ rule, place, file, line: Number(line) }, "*");
});
