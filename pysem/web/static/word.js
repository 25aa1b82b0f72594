// A word's page.
import { chart } from "./chart.js";
import { classTrees } from "./classes.js";
import { count, decimal, groups, link, make, meter, note, percent, posName } from "./dom.js";
import { sentence } from "./lines.js";
import { choice, heading, linesLink, liveLink, panel, table, wordLink } from "./parts.js";
import { address, app, ask, modelOf } from "./state.js";

const KINSHIPS = {
  synonym: "synonym",
  hypernym: "broader",
  hyponym: "narrower",
  antonym: "opposite",
  sister: "sister",
};

export async function wordPage(given) {
  const {
    rows: [entry, ...others],
  } = await ask("entries", { word: given.word ?? "", pos: given.pos });
  if (!entry) return location.replace(address("lines", { word: given.word }));
  const own = { word: entry.word, pos: entry.pos };
  const { isLive } = app.source;
  const hasPreferences = modelOf("preferences");
  return [
    heading(own.word, make("small", {}, posName(own.pos))),
    make(
      "p.lead",
      {},
      "Seen ",
      linesLink(entry.freq, own),
      ` ${entry.freq === 1 ? "time" : "times"} in the whole corpus.`,
      others.length > 0 && " See also ",
      others.map((other) =>
        make(
          "a.chip",
          { href: address("word", { word: other.word, pos: other.pos }) },
          `${other.word}, ${posName(other.pos)}`,
        ),
      ),
    ),
    make(
      "div.entry",
      {},
      make(
        "div",
        {},
        hasPreferences && ["noun", "name", isLive && "term"].includes(own.pos) && sensesPanel(own),
        sketchPanel(own, given),
        hasPreferences &&
          ["verb", "adj"].includes(own.pos) &&
          panel(
            "What it takes",
            ["classes", { word: own.word }],
            (answer) => [classTrees(own, answer), scopeNote(hasPreferences)],
            { quiet: true, empty: "It takes no kind of noun more often than chance would have." },
          ),
        panel(
          "Examples",
          ["lines", { ...own, sample: 200, good: true, limit: 4 }],
          ({ rows }) => [
            rows.map((row) => make("p.example", {}, sentence(row))),
            isLive && link(address("lines", own), "All lines"),
          ],
          { empty: "It is only in imported triples, which have no sentences." },
        ),
      ),
      make("div", {}, isLive && frequencyPanel(own, given), modelOf("thesaurus") && similarPanel(own, given)),
    ),
  ];
}

function scopeNote(model) {
  return note(
    `From the model ${model.model}, which learnt from ${model.where ? `the texts where ${model.where}` : "the whole corpus"}${model.is_current ? "" : " before it changed"}.`,
  );
}

function sensesPanel(own) {
  const show = (row) =>
    make(
      "li",
      {},
      make(
        "div.sense",
        {},
        make("b", { title: row.concept }, row.label),
        meter(row.share),
        make("span.number", {}, percent(row.share)),
        row.lines > 0 && make("span.number", {}, liveLink(row.lines, { word: own.word, sense: row.concept })),
      ),
      row.gloss && make("p", {}, row.gloss),
      row.evidence && note(`A likely place, since WordNet lacks the word: ${row.evidence}.`),
      row.collocates && note(`With ${row.collocates}.`),
      row.example && make("p.example", {}, row.example),
    );
  return panel(
    "Senses",
    ["senses", { noun: own.word }],
    ({ rows }) => [
      make("ol", {}, rows.filter((row, at) => !at || row.share >= 0.02).map(show)),
      scopeNote(modelOf("preferences")),
    ],
    { quiet: true, empty: "No sense or place in WordNet is known for it." },
  );
}

export const relationName = (row, word) => row.heading.replace("~", word);

function sketchPanel(own, { sort, limit }) {
  const list = ([, rows]) => {
    const relation = { ...own, relation: rows[0].relation, role: rows[0].role };
    return make(
      "div",
      {},
      make(
        "h3",
        {},
        relationName(rows[0], own.word),
        rows[0].relation_freq &&
          make(
            "small",
            { title: "The share of the word's uses, and the count" },
            `${percent(rows[0].relation_share)} · `,
            linesLink(rows[0].relation_freq, relation),
          ),
      ),
      table(rows, [
        [
          "",
          (row) => [
            wordLink(row.collocate, row.collocate_pos),
            row.phrase && make("small.phrase", {}, row.phrase),
          ],
        ],
        ["", (row) => linesLink(row.freq, { ...relation, with_word: row.collocate }), true],
        [
          "",
          (row) =>
            make("span", { title: "logDice: how strongly the two keep together" }, decimal(row.log_dice)),
          true,
        ],
      ]),
    );
  };
  return panel(
    "Words that it goes with",
    ["sketch", { ...own, sort, limit: limit ?? 6 }],
    ({ rows }) => make("div.columns", {}, groups(rows, (row) => `${row.relation} ${row.role}`).map(list)),
    {
      empty: "It is in no grammatical relation often enough.",
      tools: app.source.isLive && [
        choice("Sort", "sort", { "": "by strength", freq: "by count" }, sort),
        choice("Show", "limit", { "": "6", 15: "15", 40: "40" }, limit),
        app.overview.keys.length > 0 && link(address("compare", own), "Compare"),
      ],
    },
  );
}

function frequencyPanel(own, given) {
  const usable = app.overview.keys.filter((key) => key.size > 1);
  const isTime = (key) => key.is_ordered && /year|date|day|time/.test(key.key);
  const usual = usable.find(isTime) ?? usable.filter((key) => key.size <= 40)[0] ?? { key: "source" };
  const by = given.by ?? usual.key;
  const options = Object.fromEntries([...usable.map(({ key }) => [key, key]), ["source", "file"]]);
  return panel(
    "Frequency",
    [
      "freq",
      {
        query: own.word,
        pos: own.pos,
        by,
        limit: usable.find(({ key }) => key === by)?.is_ordered ? 60 : 10,
      },
    ],
    ({ rows, totals }) => [
      chart(rows, by, own),
      note(`Per million words. In all, ${count(totals.per_million)}.`),
    ],
    { tools: choice("By", "by", options, by) },
  );
}

function similarPanel(own, given) {
  const model = modelOf("thesaurus", given.model) ?? modelOf("thesaurus");
  const pos = own.pos === "term" ? "noun" : own.pos;
  const names = app.overview.models
    .filter((other) => other.kind === "thesaurus")
    .map((other) => [other.model, other.model]);
  const show = ({ rows }) => [
    table(rows, [
      ["", (row) => [wordLink(row.neighbour, pos), make("small", {}, " ", KINSHIPS[row.wordnet_relation])]],
      ["", (row) => meter(row.score / rows[0].score)],
      [
        "",
        (row) =>
          app.source.isLive &&
          link(address("diff", { word: own.word, other: row.neighbour, pos }), "differences"),
        true,
      ],
    ]),
    scopeNote(model),
  ];
  return panel("Similar words", ["similar", { word: own.word, pos, model: model.model, limit: 14 }], show, {
    quiet: true,
    empty: `The model ${model.model} has too few uses of it.${app.source.isLive && modelOf("thesaurus", "blended") ? " The model blended also knows general English." : ""}`,
    tools:
      app.source.isLive &&
      names.length > 1 &&
      choice("Model", "model", Object.fromEntries(names), model.model),
  });
}
