// Completion, meanings and definitions in the editor. The server counts characters, and CodeMirror UTF-16 units.
import { drafts } from "./buffers.js";
import { EditorView, autocompletion, hoverTooltip } from "./codemirror.js";
import { announce, link, make } from "./dom.js";
import { ask } from "./server.js";

export function offset(doc, line, column = 1) {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return from + [...text].slice(0, Math.max(0, column - 1)).join("").length;
}

export function assistance(name) {
  function about(job, doc, at) {
    const line = doc.lineAt(at), column = [...line.text.slice(0, at - line.from)].length + 1;
    return ask(job, { name, line: line.number, column, drafts: drafts() }).catch(() => null);
  }

  async function complete(context) {
    if (!context.explicit && !context.matchBefore(/[\p{L}_%@${"]\w*/u)) return null;
    const { doc } = context.state, offers = await about("complete", doc, context.pos);
    return offers?.length ? {
      from: offset(doc, doc.lineAt(context.pos).number, offers[0].span),
      options: offers.map(one => ({ label: one.text, detail: one.detail, info: one.meaning || undefined })),
      validFor: /^[%$]?\w*$/,
    } : null;
  }

  async function meaning({ state: { doc } }, at) {
    const found = await about("describe", doc, at);
    if (!found) return null;
    const { code, meaning, origin, span, places: [place] } = found;
    const dom = make("div.meaning", {}, make("pre", {}, code), make("p", {}, meaning), place ? link(origin, place) : origin);
    return { pos: offset(doc, span.line, span.column), end: offset(doc, span.line, span.end), create: () => ({ dom }) };
  }

  function mousedown(event, view) {
    if (!event.ctrlKey && !event.metaKey) return false;
    const at = view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
    about("describe", view.state.doc, at).then(found => found?.places[0] && announce("open", found.places[0]));
    return true;
  }

  return [autocompletion({ override: [complete], icons: false }), hoverTooltip(meaning), EditorView.domEventHandlers({ mousedown })];
}
