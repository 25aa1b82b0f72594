// Terms and topics.
import { decimal, joined, make } from "./dom.js";
import { filterControl } from "./filters.js";
import { field, heading, liveLink, more, panel, table, wordLink } from "./parts.js";
import { app } from "./state.js";

export function termsPage({ containing, where, limit = 50 }) {
  return [
    heading("Terms"),
    make("p.lead", {}, "Phrases of two to four words that are common here and keep together."),
    filterControl("Texts", "where", where),
    panel(
      "Best first",
      ["terms", { word: containing, where, limit }],
      (answer) => [
        table(answer.rows, [
          ["Term", (row) => wordLink(row.term, "term")],
          ["Count", (row) => liveLink(row.freq, { word: row.term, pos: "term", where }), true],
          ["Score", (row) => decimal(row.score), true],
        ]),
        more(answer, limit),
      ],
      {
        empty: "No such phrase is seen three times.",
        tools: app.source.isLive && field("With", "containing", containing),
      },
    ),
  ];
}

export function topicsPage({ containing, limit = 30 }) {
  const topic = (row) =>
    make(
      "div",
      {},
      make("h3", {}, row.topic),
      make("p", {}, joined(row.words.split(", ").map((word) => wordLink(word, "noun")))),
    );
  return [
    heading("Topics"),
    make(
      "p.lead",
      {},
      "Nouns and terms that are used alike, in groups named after their three most typical words.",
    ),
    panel(
      "Commonest first",
      ["topics", { word: containing, limit }],
      (answer) => [make("div.columns.wide", {}, answer.rows.map(topic)), more(answer, limit)],
      {
        empty: "No group was found. Topics need a thesaurus, which pysem run builds.",
        tools: app.source.isLive && field("With", "containing", containing),
      },
    ),
  ];
}
