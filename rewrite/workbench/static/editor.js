// The pane of the rules: the files' tabs, the editor, and the list of problems.
import { assistance, offset } from "./assistance.js";
import { MANIFEST, append, buffers, open, watch } from "./buffers.js";
import * as cm from "./codemirror.js";
import { announce, count, find, link, make, on, reporting, toast } from "./dom.js";
import { highlighting, kindOf } from "./highlight.js";
import { Job } from "./jobs.js";
import { ask, memory, project } from "./server.js";

const view = new cm.EditorView({ parent: find("#editor") });
const comparison = new cm.Compartment(), states = new Map();
let current, problems = [];

function newState(buffer) {
  return cm.EditorState.create({
    doc: buffer.text,
    extensions: [
      cm.lineNumbers(), cm.lintGutter(), cm.history(), cm.bracketMatching(), cm.highlightSpecialChars(), cm.search(),
      cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap]),
      cm.EditorView.lineWrapping,
      cm.EditorView.contentAttributes.of({ "aria-label": buffer.name }),
      cm.EditorView.decorations.compute(["selection"], ({ doc, selection }) =>
        cm.Decoration.set(cm.Decoration.line({ class: "here" }).range(doc.lineAt(selection.main.head).from))),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== buffer.text) buffer.edit(state.doc.toString());
      }),
      cm.EditorState.readOnly.of(!buffer.disk.writable),
      cm.EditorState.phrases.of({ Accept: "Keep mine", Reject: "Take the disk's" }),
      highlighting(buffer.name),
      kindOf(buffer.name) === "rules" ? assistance(buffer.name) : [],
      comparison.of([]),
    ],
  });
}

/** Brings a buffer's editor up to a change that was made elsewhere, as one step that can be undone. */
function follow(buffer) {
  const state = buffer === current ? view.state : states.get(buffer) ?? newState(buffer);
  const old = state.doc.toString(), { text } = buffer, update = {};
  if (old !== text) {
    let from = 0, end = 0;
    while (from < old.length && old[from] === text[from]) from++;
    while (end < Math.min(old.length, text.length) - from && old.at(-1 - end) === text.at(-1 - end)) end++;
    update.changes = { from, to: old.length - end, insert: text.slice(from, text.length - end) };
    update.annotations = cm.isolateHistory.of("full");
  }
  const compared = buffer.conflict ? buffer.disk.version : undefined;
  if (compared !== buffer.compared) {
    update.effects = comparison.reconfigure(buffer.conflict ? cm.unifiedMergeView({ original: buffer.disk.text }) : []);
    buffer.compared = compared;
  }
  if (buffer !== current) states.set(buffer, state.update(update).state);
  else if (update.changes || update.effects) view.dispatch(update);
}

async function show({ file, line, column }) {
  const buffer = await open(file);
  if (!buffer.disk.version && !buffer.dirty) throw new Error(`there is no file ${file}`);
  if (buffer !== current) {
    follow(buffer);
    if (current) states.set(current, view.state);
    view.setState(states.get((current = buffer)));
    memory.set("file", buffer.name);
    mark();
    if (kindOf(file) === "rules" && buffer.disk.writable) diagnosis.run();
  }
  if (line) {
    const anchor = offset(view.state.doc, line, column);
    view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }) });
  }
  draw();
  find("#files [aria-current=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
}

function draw() {
  if (!current) return;
  const own = project.files.filter(file => file.uses.includes("edit")).map(file => file.name);
  const rank = name => (name === MANIFEST ? -1 : ["rules", "table", "suite"].indexOf(kindOf(name)));
  const dirty = [...buffers.values()].filter(one => one.dirty).map(one => one.name);
  const names = [...new Set([...own.sort((one, other) => rank(one) - rank(other)), ...dirty, current.name])];
  find("#files").replaceChildren(...names.map(file => make(
    `button.file${dirty.includes(file) ? ".dirty" : ""}${problems.some(one => one.file === file && one.kind === "error") ? ".wrong" : ""}`,
    { ariaCurrent: file === current.name, onclick: () => announce("open", { file }) },
    file,
  )));
  Object.assign(find("#save"), { disabled: !dirty.length, textContent: dirty.length > 1 ? "Save all" : dirty.length ? "Save" : "Saved" });
  find("#revert").hidden = !current.dirty;
  find("#conflict").hidden = !current.conflict;
  find("#read-only").hidden = current.disk.writable;
}

function mark() {
  const { doc } = view.state;
  view.dispatch(cm.setDiagnostics(view.state, problems.filter(one => one.file === current.name).map(one => {
    const from = offset(doc, one.line, one.column), to = Math.max(from, offset(doc, one.line, one.end));
    return { from, to, message: one.message, severity: one.kind === "error" ? "error" : "warning" };
  })));
}

function showProblems(found) {
  problems = found;
  const rows = found.map(one => make(`li.${one.kind === "error" ? "error" : "finding"}`, {},
    link(`${one.file}:${one.line}`, one), ` ${one.message}`, one.kind !== "error" && make("small", {}, ` ${one.kind}`)));
  find("#problems").replaceChildren(...(rows.length ? rows : [make("li.fine", {}, "No errors, and nothing for lint to report")]));
  Object.assign(find("#rules-badge"), { textContent: found.length || "", title: count(found.length, "problem") });
  mark();
  draw();
}

export const diagnosis = new Job("diagnose", "Checking the rules", {
  given: () => current && { name: current.disk.writable ? current.name : MANIFEST },
  show: showProblems,
  clear: error => find("#problems").replaceChildren(make("li.error", {}, `Not checked: ${error?.message ?? "stopped"}`)),
});

const save = reporting(async () => {
  const dirty = [...buffers.values()].filter(one => one.dirty);
  const outcomes = await Promise.allSettled(dirty.map(one => one.save()));
  const failed = outcomes.findIndex(one => one.reason);
  if (failed < 0) return;
  announce("open", { file: dirty[failed].name });
  if (!dirty[failed].conflict) throw outcomes[failed].reason;
});

async function create(name) {
  const kind = kindOf(name), header = ["term", "relation", "other"].join(/\.tsv$/i.test(name) ? "\t" : ",");
  await ask("save", { name, version: "", text: { rules: "", table: `${header}\n`, suite: "version: 2\ncases:\n" }[kind] });
  await watch();
  if (kind !== "suite") {
    const { note } = await append(MANIFEST, `${kind === "table" ? "glossary" : "include"} ${JSON.stringify(name)}.`, "");
    toast(`Added to ${note}.`);
  }
  await show({ file: name, line: 2 });
}

export async function startEditor() {
  on("open", reporting(async place => {
    announce("show", "rules");
    await show(place);
  }));
  on("buffer", buffer => queueMicrotask(() => (follow(buffer), draw())));
  on("files", draw);
  addEventListener("keydown", event => {
    if ((event.ctrlKey || event.metaKey) && event.key === "s") save(event.preventDefault());
  });
  find("#save").onclick = save;
  find("#revert").onclick = find("#theirs").onclick = reporting(() => current.reread(true));
  find("#mine").onclick = reporting(() => Object.assign(current, { base: current.disk.version }).save());

  const dialog = find("#naming"), failure = find(".failure", dialog);
  find("#new").onclick = () => {
    find("form", dialog).reset();
    failure.hidden = true;
    dialog.showModal();
  };
  find("#cancel").onclick = () => dialog.close();
  dialog.onsubmit = event => {
    event.preventDefault();
    const name = find("input", dialog).value.trim().split(/[/\\]/).filter(part => part && part !== ".").join("/");
    create(name).then(() => (dialog.close(), view.focus()), error => Object.assign(failure, { hidden: false, textContent: error.message }));
  };

  const first = project.files.find(({ name, uses }) => name !== MANIFEST && uses.includes("edit") && kindOf(name) === "rules");
  await show({ file: memory.get("file") ?? first?.name ?? MANIFEST }).catch(() => show({ file: MANIFEST }));
}
