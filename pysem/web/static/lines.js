// The concordance.
import { count, decimal, fill, link, make, note, plural } from "./dom.js";
import { described, filterControl } from "./filters.js";
import { choice, failure, heading, panel } from "./parts.js";
import { address, app, ask, changed, current, modelOf, pick } from "./state.js";

const PAGE = 40;
const fileOf = (row) => row.source.split(/[\\/]/).pop();
export const sentence = (row) => [
  row.left_context,
  make("mark", {}, row.keyword),
  row.right_context,
  " ",
  make("small", {}, fileOf(row)),
];

// The pages that one query has.
export function queryTabs(page, query, given) {
  const kept = pick(given, "pos sense where");
  const tabs = {
    word: ["Entry", { word: query, pos: given.pos }],
    lines: ["Lines", { word: query, ...kept }],
    freq: ["Frequency", { query, ...kept }],
    collocates: ["Collocates", { query, ...kept }],
  };
  const isShown = (name) => (name === "word" ? given.pos || given.sense : app.source.isLive || name === page);
  return make(
    "nav.tabs",
    { "aria-label": "This search" },
    Object.entries(tabs)
      .filter(([name]) => isShown(name))
      .map(([name, [label, own]]) =>
        make("a", { href: address(name, own), "aria-current": name === page && "page" }, label),
      ),
  );
}

async function showPassage(place, row) {
  try {
    const { rows } = await ask("passage", { sentence_id: row.sentence_id });
    fill(
      place,
      make(
        "p.example",
        {},
        rows.map((own) => [
          own.sentence_id === row.sentence_id
            ? [row.left_context, make("mark", {}, row.keyword), row.right_context]
            : own.text,
          " ",
        ]),
      ),
      note(
        row.source,
        (rows[0]?.metadata ?? []).map(([key, value]) => ` · ${key}: ${value}`),
      ),
    );
  } catch (error) {
    fill(place, failure(error));
  }
}

function line(row, key, isOpen) {
  const passage = make("div.passage");
  function toggled({ target }) {
    if (target.open) showPassage(passage, row);
    history.replaceState(
      null,
      "",
      changed({
        open: target.open ? `${row.sentence_id}.${row.position}` : "",
        offset: current().given.offset,
      }),
    );
  }
  return make(
    "details",
    { open: isOpen, ontoggle: toggled },
    make(
      "summary",
      {},
      make("span.left", {}, make("span", {}, row.left_context.replace(/^.+? (?=.{90,120}$)/s, "… "))),
      make(
        "span.right",
        {},
        make("mark", {}, row.keyword),
        row.right_context.replace(/(?<=^.{90,120}) .+$/s, " …"),
      ),
      make("small", {}, key ? `${row[key] ?? ""}` : fileOf(row)),
    ),
    passage,
  );
}

async function senseChoice(given) {
  if (!modelOf("preferences") || !(given.sense || given.pos === "noun")) return null;
  const { rows } = await ask("senses", { noun: given.word }).catch(() => ({ rows: [] }));
  const used = rows.filter((row) => row.lines).map((row) => [row.concept, row.label]);
  return used.length > 0 && choice("Sense", "sense", { "": "any", ...Object.fromEntries(used) }, given.sense);
}

export async function linesPage(given) {
  const { isLive } = app.source;
  const offset = +given.offset || 0;
  const good = given.sort === "good";
  const asked = {
    ...pick(
      given,
      "word form outside pos sense relation role with_word near window left right where sample seed metadata",
    ),
    sort: good ? undefined : given.sort,
    good: good || undefined,
    limit: PAGE,
    offset,
  };
  const other = given.form
    ? `as “${given.form}”`
    : given.outside
      ? `outside ${described(given.outside)}`
      : given.with_word
        ? `with “${given.with_word}”`
        : given.near
          ? `near “${given.near}”`
          : given.relation && `as ${given.relation}`;
  function show({ rows, totals }) {
    const reach = Math.min(totals.total, +given.sample || Infinity);
    const order = given.sort || given.sample || totals.total <= PAGE ? "" : " Each page is drawn at random.";
    return [
      make(
        "p.total",
        {},
        make("b", {}, plural(totals.total, "line")),
        `, ${decimal(totals.per_million, 2)} per million.`,
        isLive ? order : ` This report holds ${rows.length} of them.`,
      ),
      good || !isLive
        ? rows.map((row) => make("p.example", {}, sentence(row)))
        : make(
            "div.kwic",
            {},
            rows.map((row) => line(row, given.metadata, given.open === `${row.sentence_id}.${row.position}`)),
          ),
      isLive &&
        make(
          "nav.pager",
          { "aria-label": "Pages of lines" },
          offset > 0 && link(changed({ offset: Math.max(0, offset - PAGE) || "" }), "← Previous"),
          `${count(offset + 1)} to ${count(offset + rows.length)}`,
          offset + PAGE < reach && link(changed({ offset: offset + PAGE }), "Next →"),
        ),
    ];
  }
  const keys = Object.fromEntries(app.overview.keys.map(({ key }) => [key, key]));
  return [
    heading(given.word ?? "Lines", other && make("small", {}, other)),
    queryTabs("lines", given.word, given),
    !given.outside && filterControl("Texts", "where", given.where),
    panel("Lines", ["lines", asked], show, {
      empty: "No line matches. Remove a filter, or try a wildcard such as walk*.",
      tools: isLive && [
        await senseChoice(given),
        choice(
          "Sort",
          "sort",
          {
            "": "at random",
            position: "in text order",
            left: "by the left",
            right: "by the right",
            match: "by the match",
            good: "good examples",
          },
          given.sort,
        ),
        choice(
          "Sample",
          "sample",
          { "": "all", 40: "40", 100: "100", 250: "250", 1000: "1,000" },
          given.sample,
        ),
        app.overview.keys.length > 0 && choice("Show", "metadata", { "": "file", ...keys }, given.metadata),
        link(changed({ seed: (+given.seed || 0) + 1 }), "Draw again"),
      ],
    }),
  ];
}
