// Shows the page that the address names.
import { fill, link, make, note } from "./dom.js";
import { homePage, qualityPage } from "./home.js";
import { linesPage } from "./lines.js";
import { termsPage, topicsPage } from "./lists.js";
import { failure, heading } from "./parts.js";
import { watchSearch } from "./search.js";
import { address, app, ask, current } from "./state.js";
import { wordPage } from "./word.js";

const MENU = {
  "": "Corpus",
  freq: "Word list",
  ngrams: "N-grams",
  terms: "Terms",
  keywords: "Keywords",
  topics: "Topics",
  compare: "Compare",
  review: "Synonyms",
  quality: "Quality",
};

export function start(source, morePages = {}) {
  const pages = {
    "": homePage,
    word: wordPage,
    lines: linesPage,
    terms: termsPage,
    topics: topicsPage,
    quality: qualityPage,
    ...morePages,
  };
  const main = document.getElementById("page");
  let [turn, shown] = [0, null];

  async function show() {
    const [own, { page, given }] = [++turn, current()];
    const focused = document.activeElement?.name;
    const place = `${page} ${given.word ?? given.query ?? ""} ${given.offset ?? ""}`;
    main.setAttribute("aria-busy", "true");
    let content;
    try {
      // The file may have changed. Only the pages that show the overview wait for the new one.
      const fresh = ask("overview").then((overview) => Object.assign(app, { overview }));
      if (app.overview && page && page !== "quality") fresh.catch(() => {});
      else await fresh;
      document.getElementById("brand").textContent = app.overview.title;
      content = Object.hasOwn(pages, page)
        ? await pages[page](given)
        : [heading("No such page"), note(link("#/", "Go to the first page"))];
    } catch (error) {
      document.title = given.word ?? "pysem";
      content = failure(error);
      if (error.status === 503) setTimeout(() => own === turn && show(), 1000);
    }
    if (own !== turn) return;
    fill(main, content).removeAttribute("aria-busy");
    fill(
      document.getElementById("pages"),
      Object.entries(MENU)
        .filter(([name]) => name in pages)
        .map(([name, label]) =>
          make("a", { href: address(name), "aria-current": name === page && !given.query && "page" }, label),
        ),
    );
    const control = focused && main.querySelector(`[name="${CSS.escape(focused)}"]`);
    if (shown !== null)
      (control || main.querySelector("[data-focus]") || main).focus({ preventScroll: true });
    if (place !== shown) scrollTo(0, 0);
    shown = place;
  }

  app.source = source;
  watchSearch();
  addEventListener("hashchange", show);
  show();
}
