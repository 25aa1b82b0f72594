// The rows of `freq` by a key of the metadata. Each bar opens its lines.
import { count, decimal, make, meter } from "./dom.js";
import { narrowed } from "./filters.js";
import { linesLink, table } from "./parts.js";
import { address, app } from "./state.js";

export function chart(given, key, search) {
  const rows = given.map((row) => ({ ...row, value: Object.values(row)[0] }));
  const highest = Math.max(...rows.map((row) => row.per_million), 1e-9);
  const label = (row) =>
    row.value === null ? `no ${key}` : key === "source" ? row.value.split(/[\\/]/).pop() : `${row.value}`;
  const linesOf = (row) => {
    const conditions =
      row.until === null
        ? [[key, "=", row.value]]
        : [
            [key, ">=", row.value],
            [key, "<", row.until],
          ];
    return { ...search, where: narrowed(search.where, ...conditions) };
  };
  if (!app.overview.keys.find((own) => own.key === key)?.is_ordered || rows.length < 6) {
    return table(rows, [
      ["", label],
      ["", (row) => meter(row.per_million / highest)],
      ["", (row) => decimal(row.per_million), true],
      ["", (row) => linesLink(row.freq, linesOf(row)), true],
    ]);
  }
  const known = rows.filter((row) => row.value !== null);
  const bar = (row) => {
    const title = `${label(row)}: ${decimal(row.per_million)} per million, ${count(row.freq)} in all`;
    return make(
      "a",
      { href: address("lines", linesOf(row)), title, "aria-label": title },
      make("span", { style: { height: `${(100 * row.per_million) / highest}%` } }),
    );
  };
  const ticks = [known[0], known[known.length >> 1], known.at(-1)];
  return make(
    "figure.chart",
    {},
    make("small", {}, count(highest)),
    make("div.bars", {}, known.map(bar)),
    make(
      "figcaption",
      {},
      ticks.map((row) => make("small", {}, label(row))),
    ),
  );
}
