// The search box, which suggests words as you type.
import { count, fill, make, posName } from "./dom.js";
import { address, ask, current, go } from "./state.js";

export function watchSearch() {
  const [input, list] = ["search", "suggestions"].map((id) => document.getElementById(id));
  let [options, chosen, timer] = [[], -1, null];

  function offer(rows) {
    options = rows.map(({ word, pos, freq }, at) =>
      make(
        "a",
        { id: `option-${at}`, role: "option", tabindex: "-1", href: address("word", { word, pos }) },
        word,
        make("small", {}, `${posName(pos)}, ${count(freq)}`),
      ),
    );
    fill(list, options).hidden = !rows.length;
    input.setAttribute("aria-expanded", rows.length > 0);
    choose(-1);
  }

  function choose(at) {
    chosen = at;
    for (const option of options) option.setAttribute("aria-selected", option === options[at]);
    input.setAttribute("aria-activedescendant", options[at]?.id ?? "");
  }

  async function suggest() {
    const typed = input.value;
    const { rows } = typed.trim()
      ? await ask("suggest", { word: typed }).catch(() => ({ rows: [] }))
      : { rows: [] };
    if (timer && typed === input.value && document.activeElement === input) offer(rows);
  }

  function close() {
    clearTimeout(timer);
    timer = null;
    offer([]);
  }

  function follow() {
    const { word, query } = current().given;
    input.value = word ?? query ?? "";
    close();
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    choose(-1);
    timer = setTimeout(suggest, 80);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) choose(((chosen + step + options.length + 2) % (options.length + 1)) - 1);
    if (event.key === "Escape") close();
    if (step || event.key === "Escape") event.preventDefault();
  });
  input.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the list would close first
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim()) go(options[chosen]?.href ?? address("word", { word: input.value.trim() }));
    close();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, select")) return;
    event.preventDefault();
    input.select();
    input.focus();
  });
  addEventListener("hashchange", follow);
  follow();
}
