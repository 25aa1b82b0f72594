// Two words, or two parts of the corpus, side by side.
import { KINDS } from "./counts.js";
import { count, decimal, groups, make, note, posName } from "./dom.js";
import { described, filterControl } from "./filters.js";
import { choice, field, heading, linesLink, more, panel, table, wordLink } from "./parts.js";
import { app } from "./state.js";
import { relationName } from "./word.js";

const NO_METADATA =
  "These texts have no metadata to divide them by. Give some with pysem add --metadata FILE.";
const relationOf = (row) => ({ relation: row.relation, role: row.role, with_word: row.collocate });

export function diffPage({ word, other, pos }) {
  const counted = (number, own, row) =>
    row.relation ? linesLink(number, { word: own, pos, ...relationOf(row) }) : count(number);
  const side = ([name, rows]) =>
    make(
      "div",
      {},
      make("h3", {}, rows[0].freq && rows[0].other_freq ? "With both" : `Typical of ${name}`),
      table(rows, [
        ["", (row) => [make("small", {}, `${relationName(row, "~")} `), wordLink(row.collocate)]],
        [word, (row) => counted(row.freq, word, row), true],
        [other, (row) => counted(row.other_freq, other, row), true],
      ]),
    );
  return [
    heading(`${word} and ${other}`),
    make(
      "p.lead",
      {},
      "What ",
      wordLink(word, pos),
      " and ",
      wordLink(other, pos),
      " share, and what sets them apart.",
    ),
    panel("Words that they go with", ["diff", { word, other, pos, limit: 20 }], ({ rows }) =>
      make("div.columns.wide", {}, groups(rows, (row) => row.used_with).map(side)),
    ),
  ];
}

export function keywordsPage({ where, versus, pos, limit = 50 }) {
  const top = [heading("Keywords"), make("p.lead", {}, "The words that mark some texts against others.")];
  if (!app.overview.keys.length) return [top, note(NO_METADATA)];
  const lines = (row, filter) => ({ word: row.word, pos: row.pos, where: filter });
  return [
    top,
    filterControl("These texts", "where", where),
    filterControl("Against the rest, or", "versus", versus),
    !where
      ? note("Choose the first texts with a filter.")
      : panel(
          described(where),
          ["keywords", { where, versus, pos, limit }],
          (answer) => [
            table(answer.rows, [
              ["Word", (row) => [wordLink(row.word, row.pos), make("small", {}, ` ${posName(row.pos)}`)]],
              ["Here", (row) => linesLink(row.freq, lines(row, where)), true],
              [
                "There",
                (row) =>
                  linesLink(row.other_freq, versus ? lines(row, versus) : { ...lines(row), outside: where }),
                true,
              ],
              ["Documents", (row) => count(row.documents), true],
              ["Score", (row) => decimal(row.score), true],
              ["Log ratio", (row) => decimal(row.log_ratio), true],
              ["Log-likelihood", (row) => decimal(row.log_likelihood, 0), true],
            ]),
            more(answer, limit),
          ],
          { tools: choice("Show", "pos", { ...KINDS, term: "terms" }, pos) },
        ),
  ];
}

export function comparePage({ word, pos, where, versus }) {
  const top = [
    heading(word ? `${word} in two parts` : "Compare"),
    make("p.lead", {}, "What a word goes with in two parts of the corpus."),
  ];
  if (!app.overview.keys.length) return [top, note(NO_METADATA)];
  const list = ([, rows]) =>
    make(
      "div",
      {},
      make("h3", {}, relationName(rows[0], word)),
      table(rows, [
        [
          "",
          (row) => {
            const lean = (row.log_dice ?? 0) - (row.other_log_dice ?? 0);
            return make(
              `span${lean > 2 ? ".first" : lean < -2 ? ".second" : ""}`,
              {},
              wordLink(row.collocate, row.collocate_pos),
            );
          },
        ],
        ["A", (row) => linesLink(row.freq, { word, pos, where, ...relationOf(row) }), true],
        ["B", (row) => linesLink(row.other_freq, { word, pos, where: versus, ...relationOf(row) }), true],
      ]),
    );
  return [
    top,
    make("div.filter", {}, field("Word", "word", word, { pos: "" })),
    filterControl("Part A", "where", where),
    filterControl("Part B", "versus", versus),
    !(word && where && versus)
      ? note("Give a word, and choose both parts with filters.")
      : panel(
          "Words that it goes with",
          ["sketch", { word, pos, where, versus, limit: 5 }],
          ({ rows, totals }) => [
            make(
              "p.total",
              {},
              make(
                "span.first",
                {},
                `A: ${described(where)}, `,
                linesLink(totals.total, { word, pos, where }),
                " uses",
              ),
              " ",
              make(
                "span.second",
                {},
                `B: ${described(versus)}, `,
                linesLink(totals.other_total, { word, pos, where: versus }),
                " uses",
              ),
            ),
            make("div.columns", {}, groups(rows, (row) => `${row.relation} ${row.role}`).map(list)),
          ],
        ),
  ];
}
