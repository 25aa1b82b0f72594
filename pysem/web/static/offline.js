// The workbench as `pysem report` writes it: the same answers, from the data in the page.
import { start } from "./app.js";
import { count } from "./dom.js";
import { Refusal } from "./state.js";

const packed = Uint8Array.from(atob(document.getElementById("data").textContent), (c) => c.charCodeAt(0));
const data = await new Response(
  new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")),
).json();

function rowsOf(part, id) {
  const { columns, rows } = data.parts[part];
  return (rows[id] ?? []).map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
}

const entries = Object.keys(data.parts.entries.rows).map((id) => {
  const [entry] = rowsOf("entries", id);
  return { id, ...entry, lower: entry.word.toLowerCase(), forms: rowsOf("forms", id).map((row) => row.form) };
});
const held = new Set(entries.map((entry) => `${entry.pos} ${entry.word}`));
const tidy = (typed) => typed.trim().replace(/\s+/g, " ").replaceAll("’", "'");

function readings(typed, pos) {
  const [exact, lower] = [tidy(typed), tidy(typed).toLowerCase()];
  const place = (entry) => {
    const isMeant = !pos || entry.pos === pos || (pos === "noun" && entry.pos === "term");
    return (isMeant ? 0 : 3) + (entry.word === exact ? 0 : entry.word === lower ? 1 : 2);
  };
  const found = entries.filter((entry) => entry.lower === lower || entry.forms.includes(lower));
  if (found.length) return found.sort((a, b) => place(a) - place(b));
  throw new Refusal(
    `“${exact}” is not among the ${count(entries.length)} commonest nouns, verbs, adjectives, adverbs and terms that this report holds. With the corpus's file, pysem serve finds any word, phrase or pattern.`,
  );
}

const partOf = (part, word, pos) => ({
  rows: rowsOf(part, readings(word, pos)[0].id),
  totals: { parents: data.parents },
});

function heldLines({ word, pos, relation, role, with_word }) {
  const [entry] = readings(word, pos);
  const link = relation ? `${relation} ${role} ${with_word}` : "";
  const rows = rowsOf("lines", entry.id)
    .filter((row) => row.link === link)
    .map(({ sentence_id, start_char, size }) => {
      const [{ text, source }] = rowsOf("sentences", sentence_id);
      const cut = (from, to) => [...text].slice(from, to).join("");
      const end = start_char + size;
      return {
        left_context: cut(0, start_char),
        keyword: cut(start_char, end),
        right_context: cut(end),
        source,
        sentence_id,
      };
    });
  const pair = rowsOf("sketch", entry.id).find(
    (row) => `${row.relation} ${row.role} ${row.collocate}` === link,
  );
  const total = (pair ?? entry).freq;
  return { rows, totals: { total, per_million: (1e6 * total) / Math.max(1, data.overview.size.tokens) } };
}

const answers = {
  overview: () => ({ ...data.overview, held: entries.length }),
  entries: ({ word, pos }) => ({ rows: readings(word, pos) }),
  suggest: ({ word }) => {
    const lower = tidy(word).toLowerCase();
    const exact = entries.filter((entry) => entry.lower === lower || entry.forms.includes(lower));
    return {
      rows: [...new Set([...exact, ...entries.filter((entry) => entry.lower.startsWith(lower))])].slice(0, 8),
    };
  },
  sketch: ({ word, pos }) => partOf("sketch", word, pos),
  similar: ({ word, pos }) => partOf("similar", word, pos),
  senses: ({ noun }) => partOf("senses", noun, "noun"),
  classes: ({ word }) => ({
    rows: readings(word)
      .filter((entry) => entry.word === word)
      .flatMap((entry) => rowsOf("classes", entry.id)),
    totals: { parents: data.parents },
  }),
  lines: heldLines,
  terms: () => ({ rows: data.terms }),
  topics: () => ({ rows: data.topics }),
};

start({
  isLive: false,
  ask: async (operation, given) => answers[operation](given),
  has: (word, pos) => held.has(`${pos} ${word}`) || (pos === "noun" && held.has(`term ${word}`)),
});
