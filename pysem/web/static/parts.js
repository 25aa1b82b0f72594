// What the pages are built from: panels that load by themselves, tables, and controls.
import { count, fill, link, make, note } from "./dom.js";
import { address, app, ask, changed, go } from "./state.js";

export function failure(error) {
  if (error.status === 503) {
    return make(
      "p.problem",
      { role: "status" },
      "The file is busy, since another program is writing to it. This page will load when that is done.",
    );
  }
  const text = error.message.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return make(
    "div.problem",
    { role: "alert" },
    text,
    error.picture?.length > 0 && make("pre", {}, error.picture.join("\n")),
  );
}

// A titled part of a page, which asks one question and shows `render(answer)`.
export function panel(
  title,
  [operation, given],
  render,
  { tools, empty = "Nothing was found.", quiet } = {},
) {
  const body = make("div", { "aria-busy": "true" }, make("p.loading", {}, "Loading…"));
  const actions = make("div.tools", {}, tools);
  const section = make(
    `section.${operation}`,
    {},
    make("div.head", {}, make("h2", {}, title), actions),
    body,
  );
  const whole = "limit" in given ? { ...given, limit: 0, offset: undefined } : given;
  async function load() {
    try {
      const answer = await ask(operation, given);
      fill(body, answer.rows.length ? render(answer) : note(empty));
      if (answer.rows.length)
        actions.append(download(operation, async () => (await ask(operation, whole)).rows));
    } catch (error) {
      fill(body, quiet && error.status === 400 ? note(empty) : failure(error));
      if (error.status === 503) setTimeout(() => section.isConnected && load(), 1000);
    }
    body.removeAttribute("aria-busy");
  }
  load();
  return section;
}

// As pysem's own exports do, it keeps a spreadsheet from running text as a formula.
function csvCell(value) {
  const text =
    typeof value === "string" && /^[=+\-@\t\r]/.test(value) && Number.isNaN(+value)
      ? `'${value}`
      : `${value ?? ""}`;
  return /[",\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function download(name, allRows) {
  async function save({ target }) {
    try {
      const rows = await allRows();
      const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map(
        (cells) => `${cells.map(csvCell).join(",")}\r\n`,
      );
      const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
      make("a", { href, download: `${name}.csv` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10_000);
    } catch (error) {
      target.closest(".head").after(failure(error));
    }
  }
  return make("button.quiet", { type: "button", title: "Download as CSV", onclick: save }, "CSV");
}

// A column is its heading, a function from a row to its cell, and whether it holds numbers.
export function table(rows, columns) {
  const cell = (tag, isNumber, content) => make(isNumber ? `${tag}.number` : tag, {}, content);
  return make(
    "div.scrolls",
    {},
    make(
      "table",
      {},
      columns.some(([heading]) => heading) &&
        make(
          "thead",
          {},
          make(
            "tr",
            {},
            columns.map(([heading, , isNumber]) => cell("th", isNumber, heading)),
          ),
        ),
      make(
        "tbody",
        {},
        rows.map((row) =>
          make(
            "tr",
            {},
            columns.map(([, show, isNumber]) => cell("td", isNumber, show(row))),
          ),
        ),
      ),
    ),
  );
}

export function wordLink(word, pos) {
  return (app.source.has?.(word, pos) ?? true) ? link(address("word", { word, pos }), word) : word;
}

export function linesLink(number, given) {
  return number ? make("a", { href: address("lines", given), title: "Show the lines" }, count(number)) : "0";
}

// A count whose lines only the server has.
export const liveLink = (number, given) => (app.source.isLive ? linesLink(number, given) : count(number));

// `options` maps each value of a setting of the address to its label.
export function choice(label, name, options, value) {
  const select = make(
    "select",
    { name, onchange: (event) => go(changed({ [name]: event.target.value })) },
    Object.entries(options).map(([key, text]) =>
      Object.assign(make("option", { selected: key === (value ?? "") }, text), { value: key }),
    ),
  );
  return make("label", {}, label, select);
}

export function field(label, name, value, more = {}) {
  const input = make("input", {
    name,
    value,
    type: "text",
    autocapitalize: "off",
    onchange: (event) => go(changed({ [name]: event.target.value, ...more })),
  });
  return make("label", {}, label, input);
}

export function more(answer, limit) {
  return (
    answer.rows.length >= limit &&
    app.source.isLive &&
    make("p", {}, link(changed({ limit: 3 * limit }), "Show more"))
  );
}

export function heading(title, ...rest) {
  document.title = `${title} · ${app.overview.title}`;
  return make("h1", {}, title, rest);
}
