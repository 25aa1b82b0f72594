// The workbench as `pysem serve` gives it.
import { start } from "./app.js";
import { comparePage, diffPage, keywordsPage } from "./contrasts.js";
import { collocatesPage, freqPage, ngramsPage } from "./counts.js";
import { reviewPage } from "./review.js";
import { Refusal, searchOf } from "./state.js";

async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Refusal("The server does not answer. Start pysem serve again, and reload this page.");
  });
  const body = await response.json().catch(() => ({ error: "The server failed. Its terminal says why." }));
  if (!response.ok) throw new Refusal(body.error, response.status, body.picture);
  return body;
}

start(
  {
    isLive: true,
    ask: (operation, given) => request(`${operation}?${searchOf(given)}`),
    decide: (row) =>
      request("review", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(row),
      }),
  },
  {
    freq: freqPage,
    collocates: collocatesPage,
    ngrams: ngramsPage,
    diff: diffPage,
    keywords: keywordsPage,
    compare: comparePage,
    review: reviewPage,
  },
);
