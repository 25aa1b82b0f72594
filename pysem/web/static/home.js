// What the corpus is, and how far its models can be trusted.
import { count, decimal, groups, joined, link, make, meter, note, percent, plural } from "./dom.js";
import { download, heading, table, wordLink } from "./parts.js";
import { address, app } from "./state.js";

const card = (title, ...body) => make("section", {}, make("div.head", {}, make("h2", {}, title)), body);
const tableCard = (title, rows, ...body) =>
  make(
    "section",
    {},
    make(
      "div.head",
      {},
      make("h2", {}, title),
      rows.length > 0 &&
        make(
          "div.tools",
          {},
          download("quality", () => rows),
        ),
    ),
    body,
  );
const facts = (pairs) =>
  make(
    "dl",
    {},
    pairs.map(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]),
  );

export function homePage() {
  const { title, size, sources, keys, commonest, models, held } = app.overview;
  const kinds = { noun: "Nouns", verb: "Verbs", adj: "Adjectives", name: "Names" };
  const range = (key) =>
    key.is_ordered
      ? `${key.low} to ${key.high}`
      : `${(key.commonest ?? []).slice(0, 5).join(", ")}${key.size > 5 ? ` and ${count(key.size - 5)} more` : ""}`;
  const example = (query, meaning) => [
    link(address("lines", { word: query }), make("code", {}, query)),
    meaning,
  ];
  return [
    heading(title),
    make(
      "p.lead",
      {},
      size.documents
        ? `This corpus has ${plural(size.documents, "document")}, with ${plural(size.sentences, "sentence")} and ${count(size.tokens)} words and punctuation marks. Search for a word to see its senses, the words that it goes with, and the words that are like it.`
        : "This corpus is empty. Add text with pysem run FOLDER.",
    ),
    models.some((model) => !model.is_current) &&
      make(
        "p.problem",
        {},
        "The text has changed since the models were built. Counts and lines are current; run pysem run to renew the senses and similar words.",
      ),
    make(
      "div.cards",
      {},
      card(
        "Where the text comes from",
        facts([
          ["Sources", sources.map((own) => `${own.source || "texts"} (${count(own.documents)})`).join(", ")],
          ...keys.filter((key) => key.size).map((key) => [key.key, range(key)]),
        ]),
      ),
      card(
        "Commonest words",
        facts(
          Object.entries(kinds).map(([pos, name]) => [
            name,
            joined(commonest.filter((own) => own.pos === pos).map((own) => wordLink(own.word, pos))),
          ]),
        ),
      ),
      app.source.isLive
        ? card(
            "What you can search for",
            facts([
              example("in spite of", "a phrase"),
              example("un*able", "a wildcard"),
              example('[pos="adj"]+ [lemma="time"]', "a pattern in CQL"),
              example('[lemma="take"] -dobj-> []', "a word and its object"),
            ]),
            note("Press / to search from any page."),
          )
        : card(
            "What this report leaves out",
            make(
              "p",
              {},
              `It holds the ${count(held)} commonest words and terms, with five lines for each word and two for each collocation that it shows. Rarer words, the other lines, phrases, patterns, subcorpora and keywords need the corpus's own file and the command pysem serve.`,
            ),
          ),
    ),
  ];
}

const GOLDS = {
  roget: "shares a topic with it in Roget's Thesaurus",
  webster: "is defined in like words in Webster's dictionary",
};

export function qualityPage() {
  const { rates, results, models } = app.overview;
  return [
    heading("How good are the models?"),
    make(
      "p.lead",
      {},
      "Counts and lines come straight from the text, as an automatic parser read it. Similar words and senses are estimates. These tests say how often they agree with reference works.",
    ),
    make(
      "div.cards",
      {},
      groups(rates, (row) => row.gold).map(([gold, rows]) =>
        tableCard(
          `Similar words, by ${gold[0].toUpperCase()}${gold.slice(1)}`,
          rows,
          make(
            "p",
            {},
            `How often a noun's nearest word ${GOLDS[gold] ?? "agrees with your own list"}. A word picked by chance would do so for ${percent(rows[0].chance_rate)} of the nouns.`,
          ),
          table(rows, [
            ["Model", (row) => row.model],
            ["", (row) => meter(row.hit_rate)],
            ["Agrees", (row) => percent(row.hit_rate), true],
            ["Nouns", (row) => count(row.words), true],
          ]),
          !!GOLDS[gold] &&
            note("This work is a century old, so it misses many good pairs, above all in technical text."),
        ),
      ),
      tableCard(
        "Models in this file",
        models,
        models.length
          ? table(models, [
              ["Model", (row) => row.model],
              [
                "Gives",
                (row) =>
                  row.kind === "thesaurus"
                    ? `similar words for ${count(row.size)} words`
                    : "senses, and what verbs take",
              ],
              [
                "Learnt from",
                (row) =>
                  `${row.where ? `the texts where ${row.where}` : "all the texts"}${row.is_current ? "" : ", before they changed"}`,
              ],
            ])
          : note("There are none yet. Build them with pysem run."),
      ),
      results.length > 0 &&
        tableCard(
          "Your own tests",
          results,
          table(results, [
            ["Test", (row) => row.dataset],
            ["Method", (row) => row.method],
            ["Measure", (row) => row.measure],
            ["Value", (row) => decimal(row.value, 3), true],
          ]),
        ),
    ),
  ];
}
