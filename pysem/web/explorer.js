const words = data.words.map(([text, pos, freq, neighbours, sketch, lines, classes]) =>
  ({ text, lower: text.toLowerCase(), pos, freq, neighbours, sketch, lines, classes }));
const byText = new Map(groups(words, (word) => word.text));
const parents = new Map(Object.entries(data.parents));
const address = (word) => `#${encodeURIComponent(`${word.text}/${word.pos}`)}`;
const number = (value) => make("td", { class: "number" }, `${value}`);

function link(text, pos) {
  const found = byText.get(text) ?? [];
  const word = found.find((other) => other.pos === pos) ?? found[0];
  return word ? make("a", { href: address(word) }, text) : text;
}

function neighbourTable(word) {
  const best = word.neighbours[0][1];
  return make("table", {}, word.neighbours.map(([text, score, relation]) => make("tr", {},
    make("td", {}, link(text, word.pos), relation === "none" ? null : make("small", {}, ` ${relation}`)),
    make("td", { style: "width:24%" }, make("div", { class: "bar", style: `width:${(100 * score) / best}%` })),
    number(score.toFixed(3)))));
}

function sketchColumns(word) {
  return make("div", { class: "columns" }, word.sketch.map(([heading, rows]) => make("div", {},
    make("h4", {}, heading.replace("~", word.text)),
    make("table", {}, rows.map(([text, freq, logDice]) =>
      make("tr", {}, make("td", {}, link(text)), number(count(freq)), number(logDice)))))));
}

// The classes under their ancestors, with the steps that do not branch left out.
function classTree(rows) {
  const children = new Map();
  const chosen = new Map(rows.map((row) => [row[1], row]));
  let root;
  for (let concept of chosen.keys()) {
    for (; parents.has(concept); concept = parents.get(concept)) {
      children.set(parents.get(concept), (children.get(parents.get(concept)) ?? new Set()).add(concept));
    }
    root = concept;
  }
  function item(concept) {
    const below = [...(children.get(concept) ?? [])];
    const name = concept.replace(/\.n\.\d+$/, "").replaceAll("_", " ");
    if (chosen.has(concept)) {
      const [, , estimate, association, nouns, label] = chosen.get(concept);
      return make("li", {}, make("b", { title: concept }, label),
        make("small", {}, ` ${count(estimate)} times, ${association} × chance`),
        make("div", { class: "nouns" }, nouns.split(", ").map((noun, at) => [at ? ", " : "", link(noun, "noun")])));
    }
    return below.length === 1 ? item(below[0]) : make("li", {}, make("span", { title: concept }, name), make("ul", {}, below.map(item)));
  }
  return make("ul", { class: "tree" }, item(root));
}

function show(word) {
  const headings = { subj: "subjects", obj: "objects", amod: "nouns that it modifies" };
  const trees = groups(word.classes, (row) => row[0]).map(([relation, rows]) =>
    make("div", {}, make("h4", {}, headings[relation] ?? `${word.text} ${relation.slice(5)} …`), classTree(rows)));
  const both = word.neighbours.length && word.sketch.length;
  fill("word",
    make("p", { class: "headword" }, word.text, make("small", {}, ` ${word.pos}, seen ${count(word.freq)} times`)),
    make("div", { class: "cards" },
      word.neighbours.length ? card(`Similar words (${data.thesaurus})`, both ? "third" : "", neighbourTable(word)) : null,
      word.sketch.length ? card("Sketch: count and logDice", both ? "most" : "", sketchColumns(word)) : null,
      trees.length ? card(`Preferred WordNet classes (${data.preferences})`, "", make("div", { class: "columns wide" }, trees)) : null,
      word.lines.length ? card("Examples", "", word.lines.map(([left, keyword, right, source]) =>
        make("p", { class: "line" }, left, make("mark", {}, keyword), right, " ", make("small", {}, source)))) : null));
}

function suggest() {
  const typed = search.value.trim().toLowerCase();
  const place = (word) => (word.lower === typed ? 0 : word.lower.startsWith(typed) ? 1 : 2);
  const found = words.filter((word) => word.lower.includes(typed)).sort((a, b) => place(a) - place(b)).slice(0, 10);
  fill("matches", found.length
    ? found.map((word) => make("a", { href: address(word) }, word.text, make("small", {}, ` ${word.pos}`)))
    : `None of the report's ${count(words.length)} words matches. The command pysem sketch has them all.`);
  if (typed && found.length) show(found[0]);
}

function follow() {
  const word = words.find((other) => address(other) === location.hash) ?? words.find((other) => other.pos === "noun") ?? words[0];
  if (word) show(word);
  if (search.getBoundingClientRect().top < 0) search.scrollIntoView();
}

const search = document.getElementById("search");
search.placeholder = `Search ${count(words.length)} words`;
search.addEventListener("input", suggest);
document.getElementById("matches").addEventListener("click", () => setTimeout(follow));
addEventListener("hashchange", follow);
suggest();
follow();
