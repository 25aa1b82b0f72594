// Frequencies, collocates and n-grams.
import { chart } from "./chart.js";
import { count, decimal, make, note, plural, posName } from "./dom.js";
import { filterControl } from "./filters.js";
import { queryTabs } from "./lines.js";
import { choice, field, heading, linesLink, more, panel, table, wordLink } from "./parts.js";
import { app, pick } from "./state.js";

export const KINDS = {
  "": "all",
  noun: "nouns",
  name: "names",
  verb: "verbs",
  adj: "adjectives",
  adv: "adverbs",
};
const SPREAD = [
  ["Per million", (row) => decimal(row.per_million), true],
  ["Documents", (row) => count(row.documents), true],
  ["Evenness", (row) => decimal(row.dispersion, 2), true],
];
const EVENNESS = "Evenness is 1 if every document has its fair share, and near 0 if a few have it all.";

function wordListPage({ pos, where, limit = 50 }) {
  return [
    heading("Word list"),
    filterControl("Texts", "where", where),
    panel(
      "Commonest words",
      ["freq", { pos, where, limit }],
      (answer) => [
        table(answer.rows, [
          ["Word", (row) => [wordLink(row.word, row.pos), make("small", {}, ` ${posName(row.pos)}`)]],
          ["Count", (row) => linesLink(row.freq, { word: row.word, pos: row.pos, where }), true],
          ...SPREAD,
        ]),
        more(answer, limit),
        note(EVENNESS),
      ],
      { tools: choice("Show", "pos", KINDS, pos) },
    ),
  ];
}

export function freqPage(given) {
  if (!given.query) return wordListPage(given);
  const { query, by, limit = 50 } = given;
  const search = { word: query, ...pick(given, "pos sense where") };
  const keys = Object.fromEntries(app.overview.keys.map(({ key }) => [key, key]));
  const byForm = (rows) => [
    table(rows, [
      ["Form", (row) => row.form],
      ["Count", (row) => linesLink(row.freq, { ...search, form: row.form }), true],
      ...SPREAD,
    ]),
    note(EVENNESS),
  ];
  return [
    heading(query),
    queryTabs("freq", query, given),
    filterControl("Texts", "where", given.where),
    panel(
      "Frequency",
      ["freq", { query, ...pick(given, "pos sense where by"), limit }],
      (answer) => [
        make(
          "p.total",
          {},
          make("b", {}, plural(answer.totals.total, "line")),
          `, ${decimal(answer.totals.per_million, 2)} per million.`,
        ),
        by
          ? [chart(answer.rows, by, search), note("The bars are rates per million words.")]
          : byForm(answer.rows),
        more(answer, limit),
      ],
      { tools: choice("By", "by", { "": "form", ...keys, source: "file" }, by) },
    ),
  ];
}

export function collocatesPage(given) {
  const { query, measure, side, limit = 50 } = given;
  const search = {
    ...pick(given, "pos sense where window"),
    left: side === "right" ? 0 : undefined,
    right: side === "left" ? 0 : undefined,
  };
  const measures = { log_dice: "logDice", mi: "MI", t_score: "t-score", log_likelihood: "log-likelihood" };
  return [
    heading(query ?? "Collocates"),
    queryTabs("collocates", query, given),
    filterControl("Texts", "where", given.where),
    panel(
      "Words near it",
      ["collocates", { query, ...search, measure, limit }],
      (answer) => [
        table(answer.rows, [
          ["Word", (row) => wordLink(row.collocate)],
          ["Count", (row) => linesLink(row.freq, { word: query, ...search, near: row.collocate }), true],
          ...Object.entries(measures).map(([name, label]) => [label, (row) => decimal(row[name]), true]),
        ]),
        more(answer, limit),
      ],
      {
        tools: [
          choice("Window", "window", { 1: "1", 2: "2", 3: "3", 5: "5", 10: "10" }, given.window ?? "5"),
          choice("Side", "side", { "": "both", left: "left", right: "right" }, side),
          choice("Sort", "measure", { ...measures, freq: "count" }, measure ?? "log_dice"),
        ],
      },
    ),
  ];
}

export function ngramsPage({ size = "3", containing, where, limit = 50 }) {
  return [
    heading("N-grams"),
    filterControl("Texts", "where", where),
    panel(
      "Commonest runs of words",
      ["ngrams", { size, containing, where, limit }],
      (answer) => [
        table(answer.rows, [
          ["Words", (row) => row.ngram],
          ["Count", (row) => linesLink(row.freq, { word: `"${row.ngram}"`, where }), true],
          SPREAD[0],
        ]),
        more(answer, limit),
      ],
      {
        tools: [
          choice("Words", "size", { 2: "2", 3: "3", 4: "4", 5: "5", 6: "6" }, size),
          field("With", "containing", containing),
        ],
      },
    ),
  ];
}
