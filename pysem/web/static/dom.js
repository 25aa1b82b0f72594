// Children that are strings become text nodes, so nothing from the corpus is ever read as markup.
export function make(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key === "style") Object.assign(node.style, value);
    else if (value || value === 0) node.setAttribute(key, value === true ? "" : value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const count = (value) => Number(value).toLocaleString("en", { maximumFractionDigits: 1 });
export const decimal = (value, digits = 1) =>
  value?.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }) ?? "";
export const percent = (value) => (value > 0 && value < 0.005 ? "<1%" : `${Math.round(100 * value)}%`);
export const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
export const joined = (items, between = ", ") => items.map((item, at) => [at ? between : "", item]);
export const link = (target, ...children) => make("a", { href: target }, children);
export const note = (...children) => make("p.note", {}, children);
export const meter = (share) =>
  make("span.meter", { "aria-hidden": "true" }, make("span", { style: { width: `${100 * share}%` } }));
export const posName = (pos) =>
  ({
    adj: "adjective",
    adv: "adverb",
    adp: "preposition",
    det: "determiner",
    pron: "pronoun",
    aux: "auxiliary",
    conj: "conjunction",
    num: "number",
    part: "particle",
  })[pos] ?? pos;

export function groups(rows, keyOf) {
  const found = new Map();
  for (const row of rows) found.set(keyOf(row), [...(found.get(keyOf(row)) ?? []), row]);
  return [...found];
}
