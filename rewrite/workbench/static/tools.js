// The three smaller views: checking claims, searching a corpus, and the tests.
import { count, debounced, find, linked, list, make, offer, on, showReport } from "./dom.js";
import { Job } from "./jobs.js";
import { fields, project, remember } from "./server.js";

const claims = find("#check form"), query = find("#search form");

export const checking = new Job("check", "Checking the claims", {
  given: () => Object.values(fields(claims)).every(text => text.trim()) && fields(claims),
  show: page => showReport(find("#check .report"), "Claims and evidence", page, "h1 { display: none } body { margin-top: 1rem }"),
});

export const testing = new Job("test", "Running the tests", {
  given: () => ({}),
  show: ({ tally, tests, failures }) => find("#test .result").replaceChildren(
    make(`h2.${failures.length ? "broken" : tests ? "fixed" : ""}`, {}, tests ? tally : "There are no tests. Write an example after a rule, or keep a pair."),
    ...failures.map(pieces => make("pre", {}, linked(pieces))),
  ),
});

function drawMatch({ place, pieces, bindings }) {
  return make("article", {},
    make("p.sentence", {}, pieces.map(([text, marked]) => (marked ? make("mark", {}, text) : text))),
    make("p.hint", {}, place, Object.entries(bindings).map(([name, value]) => make("code", {}, `%${name} = ${value}`))));
}

export const searching = new Job("search", "Searching", {
  given: () => query.elements.pattern.value.trim() && query.elements.name.value && fields(query),
  show({ matches, total, errors }) {
    const cut = total > matches.length ? `; the first ${matches.length.toLocaleString("en")} are listed, and rewrite search prints all` : "";
    const unread = errors.length > 0 && make("details.notice", {}, make("summary", {}, `${count(errors.length, "part")} could not be searched`), make("pre", {}, errors.join("\n")));
    find("#search .count").replaceChildren(`${total.toLocaleString("en")} ${total === 1 ? "match" : "matches"}${cut}`, unread || "");
    list(find("#search .rows"), matches, drawMatch);
  },
});

export function startTools() {
  remember(claims);
  claims.oninput = debounced(() => checking.run(), 500);
  const stored = remember(query);
  function offerFiles(chosen) {
    offer(query.elements.name, project.files.filter(file => file.uses.includes("search")).map(({ name }) => [name, name]), chosen);
  }
  offerFiles(stored.name);
  on("files", () => offerFiles());
  query.onsubmit = query.elements.name.onchange = () => void searching.run();
}
