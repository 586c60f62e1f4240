// Starts the page, and decides what runs again after an edit.
import { restore, watch } from "./buffers.js";
import { comparing, startCorpus, tracing } from "./corpus.js";
import { all, debounced, find, on } from "./dom.js";
import { diagnosis, startEditor } from "./editor.js";
import { judging, startPair } from "./pair.js";
import { enter, memory, project, showOffline } from "./server.js";
import { checking, searching, startTools, testing } from "./tools.js";

const PAUSE = 120, WATCH = 1500;
const narrow = matchMedia("(max-width: 900px)");
// The pair and the corpus always follow the rules. These do only while they are on show.
const LAZY = { check: checking, search: searching, test: testing };
const outdated = new Set();
let shown, edits = 0;

function show(name) {
  if (name === "rules" && !narrow.matches) return;
  document.body.dataset.view = name;
  for (const button of all("nav button")) button.ariaCurrent = button.dataset.view === name;
  if (name === "rules") return;
  memory.set("view", (shown = name));
  for (const section of all(".view")) section.hidden = section.id !== name;
  if (outdated.delete(name)) LAZY[name].run();
  tracing.run();
}

/** The pair goes first, so that it has a core to itself and leaves the compiled rules for the others. */
async function judgeAgain() {
  const edit = ++edits;
  for (const name in LAZY) outdated.add(name);
  for (const job of [comparing, tracing]) job.drop();
  await Promise.race([judging.run(), new Promise(done => setTimeout(done, 500))]);
  diagnosis.run();
  await judging.working;
  if (edit !== edits) return;
  if (judging.stopped) return comparing.settle("failure", { stopped: true });
  comparing.run();
  if (outdated.delete(shown)) LAZY[shown].run();
}

/** Where there is room, "why" stands under the rules that it is about. */
function arrange() {
  find(narrow.matches ? "#pair .report" : "#problems")[narrow.matches ? "before" : "after"](find("#explanation"));
}

function startDivider() {
  const divider = find("#divider");
  function move(width) {
    document.body.style.setProperty("--split", `${width}px`);
    memory.set("split", width);
  }
  divider.onpointerdown = event => (event.preventDefault(), divider.setPointerCapture(event.pointerId));
  divider.onpointermove = event => divider.hasPointerCapture(event.pointerId) && move(event.clientX);
  divider.onkeydown = ({ key }) => void (/^Arrow(Left|Right)/.test(key) && move(find("#rules").offsetWidth + (key === "ArrowLeft" ? -40 : 40)));
  if (memory.get("split")) move(memory.get("split"));
}

async function start() {
  await enter().catch(() => {});  // An old key leaves the token that the browser has.
  await watch();
  await restore();
  document.title = `${project.name}: Rewrite workbench`;
  Object.assign(find("#project"), { textContent: project.name, title: project.path });
  find("main").hidden = false;
  startDivider();
  startPair();
  startCorpus();
  startTools();
  await startEditor();
  for (const button of all("nav button")) button.onclick = () => show(button.dataset.view);
  narrow.onchange = () => (arrange(), show(shown));
  arrange();
  on("show", show);
  const soon = debounced(judgeAgain, PAUSE);
  on("rules", soon);
  on("files", soon);
  show(memory.get("view") ?? "pair");
  judgeAgain();
  for (;;) {
    await new Promise(done => setTimeout(done, WATCH));
    if (!document.hidden) await watch().then(() => showOffline(null), showOffline);
  }
}

addEventListener("hashchange", () => location.reload());
start().catch(showOffline);
