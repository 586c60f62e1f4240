// Colours by the TextMate grammar that other editors use, so the language is described once. No token spans lines.
import { Decoration, ViewPlugin } from "./codemirror.js";

const LETTER = "A-Za-z_\\u00c0-\\u1fff\\u3040-\\ud7ff";
const LONGEST_LINE = 2000;
const TABLE = [
  { name: "keyword.control", match: "(?<=[,;\\t] *)(same|kind|opposite)(?= *[,;\\t])" },
  { name: "entity.name.function", match: "^term\\W.*" },
];
const SUITE = [
  { name: "comment", match: "(?<!\\S)#.*" },
  { name: "entity.name.function", match: "(?<=^[ -]*)\\w+(?=:(\\s|$))" },
];

/** JavaScript's \w knows only ASCII. */
function expression(source) {
  const widened = source.replace(/\[(?:\\.|[^\]\\])*\]|\\./g, part => {
    if (part === "[^\\W\\d]") return `[${LETTER}]`;
    return part === "\\w" ? `[\\w${LETTER}]` : part[0] === "[" ? part.replace("\\w", `\\w${LETTER}`) : part;
  });
  return new RegExp(widened, "dy");
}

function compile({ name, match, begin, end, patterns = [], captures = {} }) {
  const inside = [...patterns.map(one => one.match), "."].join("|");
  const scopes = Object.entries({ 0: { name }, ...captures }).filter(([, scope]) => scope.name);
  const marks = scopes.map(([group, scope]) => [group, Decoration.mark({ class: scope.name.replace(/(\w+)\.?/g, "is-$1 ") })]);
  return { regex: expression(match ?? `${begin}(?:${inside})*?(?:${end})`), marks };
}

function* tokens(line, rules) {
  for (let at = 0; at < Math.min(line.length, LONGEST_LINE); ) {
    let found;
    const rule = rules.find(({ regex }) => ((regex.lastIndex = at), (found = regex.exec(line.text))));
    for (const [group, mark] of rule?.marks ?? []) {
      const [from, to] = found.indices[group] ?? [];
      if (from < to) yield mark.range(line.from + from, line.from + to);
    }
    at += found?.[0].length || 1;
  }
}

function colouring(patterns) {
  const rules = patterns.map(compile);
  function colour({ state: { doc }, viewport }) {
    const ranges = [];
    for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
      ranges.push(...tokens(doc.line(number), rules));
    }
    return Decoration.set(ranges, true);
  }
  const plugin = view => ({
    marks: colour(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.marks = colour(view);
    },
  });
  return ViewPlugin.define(plugin, { decorations: one => one.marks });
}

const grammar = await (await fetch("grammar.json")).json();
const kinds = { rules: colouring(grammar.patterns), table: colouring(TABLE), suite: colouring(SUITE) };

export const kindOf = name => (/\.[ct]sv$/i.test(name) ? "table" : /\.ya?ml$/i.test(name) ? "suite" : "rules");
export const highlighting = name => kinds[kindOf(name)];
