// The two things that one click adds to the project: a test, and a rule.
import { MANIFEST, append, change, watch } from "./buffers.js";
import { announce, make, reporting, toast } from "./dom.js";
import { ask } from "./server.js";

const SUITE = "kept.yaml";

/** `label` is the right one, and `verdict` and `basis` are what the pair gets now. */
export const keep = reporting(async ({ text, hypothesis, label, verdict, basis }) => {
  const { note } = await change(SUITE, suite => ask("keep", { suite, name: SUITE, text, hypothesis, label, verdict, basis }));
  toast(`Kept in ${note}.`);
  await watch();
});

/** Each suggestion is { rule, note }: the text of whole statements, and a line about them. */
export function showSuggestions(element, suggestions) {
  element.hidden = !suggestions.length;
  element.replaceChildren(...suggestions.map(({ rule, note }) => {
    const button = make("button.primary", {}, "Accept");
    button.onclick = reporting(async () => {
      button.disabled = true;
      const place = await append(MANIFEST, rule).finally(() => (button.disabled = false));
      button.replaceWith(make("span.hint", {}, "Accepted"));
      toast(`Added to ${place.note}.`);
      announce("open", place);
    });
    return make("div.suggestion", {}, make("div", {}, make("pre", {}, rule), note && make("p.hint", {}, note)), button);
  }));
}
