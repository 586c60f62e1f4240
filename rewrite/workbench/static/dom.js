// Building the page. Users' text only ever becomes a text node.

export const find = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** make("p.hint", { title }, ...children). A child that is false, null or empty is left out. */
export function make(kind, properties = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** The parts of the page meet through these events: `open` a place, `show` a view, the `rules` or `files` changed. */
export const announce = (name, detail) => dispatchEvent(new CustomEvent(`bench:${name}`, { detail }));
export const on = (name, listener) => addEventListener(`bench:${name}`, event => listener(event.detail));

export const link = (text, place) => make("button.link", { type: "button", onclick: () => announce("open", place) }, text);
export const linked = pieces => pieces.map(piece => (typeof piece === "string" ? piece : link(piece.text, piece)));
export const pill = label => make(`span.pill.${label}`, {}, label);

export function debounced(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

let fading;
export function toast(message, bad = false) {
  Object.assign(find("#toast"), { textContent: message, hidden: false, className: bad ? "bad" : "" });
  clearTimeout(fading);
  fading = setTimeout(() => (find("#toast").hidden = true), bad ? 10000 : 3000);
}

/** A handler whose failure is shown. */
export const reporting = action => async (...given) => {
  try {
    await action(...given);
  } catch (error) {
    toast(error.message, true);
  }
};

/** Replaces the options, given as [value, text], and keeps the choice if it is still there. */
export function offer(select, options, chosen = select.value) {
  const listed = JSON.stringify(options);
  if (select.offered !== listed) select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  select.offered = listed;
  select.value = options.some(([value]) => value === chosen) ? chosen : options[0]?.[0];
}

const PAGE = 50;

/** A long list, a page at a time. */
export function list(element, items, draw, shown = PAGE) {
  const left = items.length - shown;
  const more = make("button.more", { onclick: () => list(element, items, draw, 2 * shown) }, `Show more (${left.toLocaleString("en")} left)`);
  element.replaceChildren(...items.slice(0, shown).map(draw), ...(left > 0 ? [more] : []));
}

/** Shows a report in a frame. The old one stays until the new one is drawn. */
export function showReport(holder, title, page, style) {
  const frame = make("iframe.loading", { title, src: "frame.html", sandbox: "allow-scripts" });
  frame.onload = () => {
    frame.onload = null;
    frame.contentWindow.postMessage({ page, style }, "*");
  };
  frame.hear = ({ shown, file, line }) => {
    if (!shown) return announce("open", { file, line });
    while (frame.previousSibling) frame.previousSibling.remove();
    frame.classList.remove("loading");
  };
  find(".loading", holder)?.remove();
  holder.append(frame);
}
addEventListener("message", ({ source, data }) => all("iframe").find(one => one.contentWindow === source)?.hear(data));
