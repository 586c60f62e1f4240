const PAGE = 20;

for (const list of all(".errors")) {
  const [rows, selects, more] = [all("article", list), all("select", list), list.querySelector(".more")];
  const search = list.querySelector("input"), values = rows.map(row => JSON.parse(row.dataset.values));
  let most = PAGE;

  function filter() {
    const words = search.value.toLowerCase();
    const fitting = rows.filter((row, number) => (!words || row.textContent.toLowerCase().includes(words))
      && selects.every(({ name, value }) => !value || values[number][name].includes(value)));
    const shown = new Set(fitting.slice(0, most));
    for (const row of rows) row.hidden = !shown.has(row);
    list.querySelector("output").textContent = `Showing ${shown.size} of ${fitting.length}`;
    more.hidden = shown.size === fitting.length;
  }

  list.addEventListener("input", () => { most = PAGE; filter(); });
  more.addEventListener("click", () => { most *= 2; filter(); });
  list.addEventListener("click", ({ target }) => {
    const rule = target.closest("[data-rule]")?.dataset.rule;
    if (!rule) return;
    list.querySelector("[name=rule]").value = rule;
    most = PAGE;
    filter();
    list.scrollIntoView();
  });
  filter();
}
