// Where the answers come from, and the address, which is all the state that a page has.
export const app = { source: null, overview: null };
export const ask = (operation, given = {}) => app.source.ask(operation, given);

export class Refusal extends Error {
  constructor(message, status = 400, picture = []) {
    super(message);
    Object.assign(this, { status, picture });
  }
}

export function searchOf(given) {
  return new URLSearchParams(Object.entries(given).filter(([, value]) => (value ?? "") !== ""));
}

export function address(page, given = {}) {
  const search = searchOf(given).toString();
  return `#/${page}${search && "?"}${search}`;
}

export function current() {
  const [, page, search] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { page, given: Object.fromEntries(new URLSearchParams(search)) };
}

// The same page with other settings, from its first row.
export const changed = (changes) => address(current().page, { ...current().given, offset: "", ...changes });
export const go = (target) => location.assign(target);
export const pick = (given, names) => Object.fromEntries(names.split(" ").map((name) => [name, given[name]]));

// The model of a kind that answers: the report's, the one that is asked for, or the default.
export function modelOf(kind, name) {
  const wanted = app.overview.chosen?.[kind] ?? name;
  return app.overview.models.find((model) => model.kind === kind && (!wanted || model.model === wanted));
}
