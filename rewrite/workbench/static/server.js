// Requests to the server, and what the browser remembers.
import { find } from "./dom.js";

const MOST_REMEMBERED = 1000000;

export const project = {};

export async function call(name, given = {}, key = localStorage.token) {
  const request = { method: "POST", headers: { Authorization: `Bearer ${key}` }, body: JSON.stringify(given) };
  const response = await fetch(`api/${name}`, request).catch(() => null);
  const unanswered = { error: { message: "the server does not answer; start rewrite serve again, and open its address" } };
  const reply = (await response?.json().catch(() => null)) ?? unanswered;
  if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error, { status: response?.status, stopped: reply.stopped });
  return reply;
}

export const ask = async (name, given) => (await call(name, given)).result;

/** Takes the key out of the address, where it could be seen or bookmarked. */
export async function enter() {
  const key = new URLSearchParams(location.hash.slice(1)).get("token");
  history.replaceState(null, "", location.pathname);
  if (key) localStorage.token = (await call("token", {}, key)).result;
}

export const memory = {
  key: name => `${project.path}\n${name}`,
  get: name => JSON.parse(localStorage.getItem(memory.key(name))),
  remove: name => localStorage.removeItem(memory.key(name)),
  /** The rest of each name that starts so. */
  under(prefix) {
    const start = memory.key(prefix);
    return Object.keys(localStorage).filter(key => key.startsWith(start)).map(key => key.slice(start.length));
  },
  /** Whether there was room. */
  set(name, value) {
    try {
      localStorage.setItem(memory.key(name), JSON.stringify(value));
      return true;
    } catch {
      memory.remove(name);
      return false;
    }
  },
};

/** A form's fields outlast a reload. They go with the tab, since a pasted source may be private. */
export function remember(form) {
  const key = memory.key(form.closest("section").id), stored = JSON.parse(sessionStorage.getItem(key)) ?? {};
  for (const [field, value] of Object.entries(stored)) if (form.elements[field]) form.elements[field].value = value;
  form.addEventListener("input", () => {
    sessionStorage.removeItem(key);
    const values = JSON.stringify(fields(form));
    if (values.length < MOST_REMEMBERED) sessionStorage.setItem(key, values);
  });
  form.addEventListener("submit", event => event.preventDefault());
  return stored;
}

export const fields = form => Object.fromEntries(new FormData(form));

export function showOffline(error) {
  Object.assign(find("#offline"), { hidden: !error, textContent: error ? `The workbench is not connected: ${error.message}.` : "" });
}
