// A job that is run again whenever its input changes. It has one request out at a time, and only the newest counts.
import { drafts } from "./buffers.js";
import { find, link } from "./dom.js";
import { ask, call } from "./server.js";

const PATIENCE = 600;
const running = new Set();

export class Job {
  /**
   * `given` returns the arguments, or nothing if there is nothing to ask. `show` gets the result, and `clear` is told
   * when there is none. `glimpse` gets the progress. The section with the job's name may have a `.result`, a `.failure`
   * and an `.empty`.
   */
  constructor(name, doing, { given, show, clear, glimpse }) {
    Object.assign(this, { name, doing, given, show, clear, glimpse, section: document.getElementById(name) });
  }

  run() {
    this.wanted = true;
    return (this.working ??= this.work().finally(() => (this.working = null)));
  }

  /** Gives up a long job whose result would be out of date. */
  drop() {
    this.dropped = true;
    this.fresh = false;
    this.section?.classList.add("outdated");
    this.section?.classList.remove("partial");
  }

  async work() {
    running.add(this);
    this.section?.classList.add("working");
    const timer = setTimeout(() => showBusy((this.slow = true)), PATIENCE);
    while (this.wanted) {
      this.wanted = this.stopped = this.dropped = this.fresh = this.progress = false;
      await this.once();
    }
    clearTimeout(timer);
    running.delete(this);
    this.section?.classList.remove("working");
    showBusy((this.slow = false));
  }

  async once() {
    const given = this.given();
    if (!given) return this.settle("empty");
    try {
      let reply = await call(this.name, { ...given, drafts: drafts() });
      while (reply.ticket && !this.wanted && !this.dropped) {
        if (this.stopped) throw { stopped: true };
        showBusy((this.progress = reply.progress));
        this.glimpse?.(...reply.progress);
        reply = await call(this.name, { ticket: reply.ticket });
      }
      if (this.wanted || this.dropped) return;
      this.settle("result");
      this.show(reply.result, given);
    } catch (error) {
      if (!this.wanted) this.settle("failure", error);
    }
  }

  /** After a failure the last result stays, greyed and without its verdict, so the page does not jump at each typo. */
  settle(state, error) {
    const part = name => this.section && find(`:scope > .${name}`, this.section);
    for (const name of ["empty", "failure", "result"]) {
      if (part(name) && !(name === "result" && error)) part(name).hidden = name !== state;
    }
    this.fresh = state === "result";
    this.section?.classList.remove("outdated", "partial");
    this.section?.classList.toggle("failed", Boolean(error));
    if (error) part("failure")?.replaceChildren(...this.explain(error));
    if (state !== "result") this.clear?.(error);
  }

  explain({ stopped, status, message, place }) {
    const again = link("Run again");
    again.onclick = () => this.run();
    if (stopped) return ["Stopped. ", again];
    if (!place?.line) return status === 200 && !message.endsWith("try again") ? [message] : [`${message}. `, again];
    const [where] = message.split(": ");
    return [link(where, place), message.slice(where.length)];
  }
}

function showBusy() {
  const job = [...running].find(one => one.slow);
  find("#busy").hidden = !job;
  if (job) find("#doing").textContent = job.doing + (job.progress ? `: ${job.progress.slice(0, 2).join(" of ")}` : "");
}

// A job whose input has changed meanwhile goes on with the new input, in which the fault may be mended.
find("#stop").onclick = () => {
  for (const job of running) job.stopped = true;
  ask("stop");
};
