// The files that are open, and their way to and from the disk. An unsaved edit is also kept in the browser's storage.
import { announce, toast } from "./dom.js";
import { ask, memory, project } from "./server.js";

export const MANIFEST = "main.rules";
export const buffers = new Map();

export const drafts = () => Object.fromEntries([...buffers.values()].filter(one => one.dirty).map(one => [one.name, one.text]));

// Reads and saves take turns, or an old read could arrive after a save and undo it.
let turn = Promise.resolve();
const inTurn = action => (turn = turn.then(action, action));

class Buffer {
  /** `disk` is the file as last seen, and `base` the version that the edit began from. */
  constructor(disk) {
    const draft = memory.get(`draft ${disk.name}`);
    Object.assign(this, { name: disk.name, disk, text: draft?.text ?? disk.text, base: draft?.base ?? disk.version });
    this.settle();
  }

  get dirty() {
    return this.text !== this.disk.text;
  }

  get conflict() {
    return this.dirty && this.base !== this.disk.version;
  }

  edit(text) {
    const changed = text !== this.text;
    this.text = text;
    this.settle();
    if (changed) announce("rules");
  }

  settle() {
    const wasUnkept = this.unkept;
    if (!this.dirty) {
      this.base = this.disk.version;
      memory.remove(`draft ${this.name}`);
    }
    this.unkept = this.dirty && !memory.set(`draft ${this.name}`, { text: this.text, base: this.base });
    if (this.unkept && !wasUnkept) toast(`The browser has no room to keep your edit of ${this.name}; save it.`, true);
    announce("buffer", this);
  }

  /** An edited buffer keeps its text, unless `revert` is set. */
  reread(revert = false) {
    return inTurn(async () => {
      const disk = await ask("read", { name: this.name }), follows = revert || !this.dirty;
      this.disk = disk;
      this.edit(follows ? disk.text : this.text);
    });
  }

  async save() {
    try {
      await inTurn(async () => {
        if (!this.dirty) return;
        const { name, text } = this, version = await ask("save", { name, text, version: this.base });
        Object.assign(this, { base: version, disk: { ...this.disk, text, version } }).settle();
      });
    } catch (error) {
      if (error.status === 409) await this.reread();
      throw error;
    }
  }
}

export const open = name => inTurn(async () => {
  if (buffers.has(name)) return buffers.get(name);
  const disk = await ask("read", { name });  // Its name may be spelt otherwise.
  if (!buffers.has(disk.name)) buffers.set(disk.name, new Buffer(disk));
  return buffers.get(disk.name);
});

/** Changes a file's text in one step that can be undone. It is saved, unless that would save other edits with it. */
export async function change(name, rewrite) {
  const buffer = await open(name);
  await buffer.reread();
  const { text, dirty } = buffer, changed = await rewrite(text);
  if (buffer.text !== text) throw new Error(`${name} was edited meanwhile; try again`);
  buffer.edit(changed);
  if (!dirty) await buffer.save();
  return { file: name, line: changed.trimEnd().split("\n").length, note: dirty ? `${name}, which is not saved yet` : name };
}

export const append = (name, lines, gap = "\n") => change(name, text => `${text && text.replace(/\n?$/, "\n") + gap}${lines.trim()}\n`);

/** Looks at the disk again, and follows what changed there. */
export async function watch() {
  const before = new Map(project.files?.map(file => [file.name, file.stamp]));
  Object.assign(project, await ask("project"));
  const now = new Map(project.files.map(file => [file.name, file.stamp]));
  const changed = [...new Set([...before.keys(), ...now.keys()])].filter(name => before.get(name) !== now.get(name));
  await Promise.allSettled(changed.map(name => buffers.get(name)?.reread()));
  if (changed.length) announce("files", changed);
}

export const restore = () => Promise.allSettled(memory.under("draft ").map(open));

// Another tab of this browser edited, saved or reverted a file.
addEventListener("storage", async ({ key }) => {
  const prefix = memory.key("draft ");
  if (!key?.startsWith(prefix)) return;
  const buffer = await open(key.slice(prefix.length)), draft = memory.get(`draft ${buffer.name}`);
  if (!draft) return buffer.reread(true);
  Object.assign(buffer, draft);
  announce("buffer", buffer);
  announce("rules");
});
addEventListener("beforeunload", event => [...buffers.values()].some(one => one.unkept) && event.preventDefault());
