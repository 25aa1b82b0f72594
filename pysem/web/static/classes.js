// A predicate's preferred classes under their ancestors, without the steps that do not branch.
import { decimal, groups, joined, make } from "./dom.js";
import { wordLink } from "./parts.js";

function classTree(rows, parents) {
  const [children, names] = [new Map(), new Map()];
  const chosen = new Map(rows.map((row) => [row.concept, row]));
  let root;
  for (root of chosen.keys()) {
    for (; Object.hasOwn(parents, root); root = parents[root][0]) {
      const [parent, name] = parents[root];
      children.set(parent, (children.get(parent) ?? new Set()).add(root));
      names.set(parent, name);
    }
  }
  function item(concept) {
    const [below, row] = [[...(children.get(concept) ?? [])], chosen.get(concept)];
    if (!row && below.length === 1) return item(below[0]);
    return make(
      "li",
      {},
      row
        ? [
            make("b", { title: concept }, row.label),
            make("small", {}, ` ${decimal(row.association)} × chance`),
            make(
              "div",
              {},
              joined(
                row.nouns
                  .split(", ")
                  .map((noun) => wordLink(noun, noun === noun.toLowerCase() ? "noun" : "name")),
              ),
            ),
          ]
        : make("span", { title: concept }, names.get(concept)),
      below.length > 0 && make("ul", {}, below.map(item)),
    );
  }
  return make("ul.tree", {}, item(root));
}

export function classTrees({ word }, { rows, totals }) {
  const headings = { subj: "subjects", obj: "objects", amod: "nouns that it modifies" };
  return make(
    "div.columns.wide",
    {},
    groups(rows, (row) => row.relation).map(([relation, own]) =>
      make(
        "div",
        {},
        make("h3", {}, headings[relation] ?? `${word} ${relation.slice(5)} …`),
        classTree(own, totals.parents),
      ),
    ),
  );
}
