// Decide on synonyms one by one, by keyboard.
import { count, fill, link, make, note, percent } from "./dom.js";
import { failure, heading, panel, wordLink } from "./parts.js";
import { address, app, changed } from "./state.js";

const KEYS = { a: "accept", r: "reject", c: "clear" };
const MOVES = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
const AROUND = 7;

function evidence(row) {
  const side = (word, freq, example) =>
    make(
      "div",
      {},
      make(
        "h3",
        {},
        wordLink(word),
        freq && make("small", {}, link(address("lines", { word }), `${count(freq)} uses`)),
      ),
      example && make("p.example", {}, example),
    );
  return [
    side(row.word, row.freq, row.example),
    side(row.other, row.other_freq, row.other_example),
    note(
      row.kind ? `Found as: ${row.kind}. Confidence ${percent(row.confidence)}. ` : "A pair of your own. ",
      link(address("diff", { word: row.word, other: row.other }), "Differences"),
    ),
  ];
}

function reviewer(rows, pair) {
  const keyOf = (row) => `${row.word}=${row.other}`;
  const [list, beside, status] = [
    make("ol.pairs"),
    make("div.evidence"),
    make("div", { "aria-live": "polite" }),
  ];
  let at = Math.max(
    0,
    rows.findIndex((row) => (pair ? keyOf(row) === pair : !row.decision)),
  );
  let saving = Promise.resolve();

  function show(next) {
    at = Math.min(Math.max(next, 0), rows.length - 1);
    const first = Math.max(0, Math.min(at - 3, rows.length - 2 * AROUND));
    fill(
      list,
      rows
        .slice(first, first + 2 * AROUND)
        .map((row, n) =>
          make(
            `li.${row.decision ?? "open"}`,
            { "aria-current": first + n === at && "true", onclick: () => show(first + n) },
            `${row.word} = ${row.other}`,
            make("small", {}, { accept: "✓ accepted", reject: "✗ rejected" }[row.decision] ?? row.kind),
          ),
        ),
    );
    fill(
      beside,
      evidence(rows[at]),
      app.overview.can_review &&
        make(
          "p.tools",
          {},
          Object.entries(KEYS).map(([key, decision]) =>
            make(
              "button",
              { type: "button", onclick: () => decide(decision) },
              decision,
              " ",
              make("kbd", {}, key),
            ),
          ),
        ),
    );
    if (list.isConnected) history.replaceState(null, "", changed({ pair: keyOf(rows[at]) }));
  }

  function decide(decision) {
    const row = rows[at];
    const [before, { word, other, both_ways }] = [row.decision, row];
    row.decision = decision === "clear" ? null : decision;
    show(at + (decision !== "clear"));
    desk.focus({ preventScroll: true });
    // One after another, so that the last decision on a pair is the one that is stored.
    saving = saving
      .then(() => app.source.decide({ word, other, decision, both_ways }))
      .then(
        () =>
          status.querySelector(".problem") ||
          fill(
            status,
            note(
              `Saved. ${count(rows.filter((own) => own.decision).length)} of ${count(rows.length)} are decided.`,
            ),
          ),
        (error) => {
          row.decision = before;
          const cause =
            error.status === 503
              ? "the file is busy. Try again when the other program is done."
              : error.message;
          fill(status, failure({ message: `“${word} = ${other}” was not saved: ${cause}` }));
          show(at);
        },
      );
  }

  function pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(MOVES, event.key)) show(at + MOVES[event.key]);
    else if (Object.hasOwn(KEYS, event.key) && app.overview.can_review) decide(KEYS[event.key]);
    else return;
    event.preventDefault();
  }

  const desk = make(
    "div.desk",
    { tabindex: "0", "data-focus": true, "aria-label": "Pairs to review", onkeydown: pressed },
    list,
    beside,
  );
  show(at);
  setTimeout(() => desk.focus({ preventScroll: true }));
  return [desk, status];
}

export function reviewPage({ pair }) {
  return [
    heading("Synonyms"),
    make(
      "p.lead",
      {},
      app.overview.can_review
        ? "Could one stand for the other in a search? Press a to accept, r to reject and c to clear; the arrow keys move. Each decision is stored at once, and pysem export solr writes the rules."
        : "This server is open to other machines, so it stores no decisions. You can still read the pairs, with the arrow keys.",
    ),
    panel("Likeliest first", ["candidates", {}], ({ rows }) => reviewer(rows, pair), {
      empty: "No pair was found. The corpus may be too small.",
    }),
  ];
}
