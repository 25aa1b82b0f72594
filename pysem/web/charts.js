const COLOURS = ["#2f74d8", "#e08a1e", "#2f9e6e", "#b455c4", "#d64f4f", "#2aa5b8"];
const BANDS = [100, 300, 600, 1000, 2000, 4000, 8000, 16000, Infinity];
const percent = (value) => `${+(100 * value).toFixed(1)}%`;

function colour(model) {
  const kind = data.models.find(([name]) => name === model)?.[1];
  const place = data.models.filter((row) => row[1] === kind).findIndex(([name]) => name === model);
  return kind ? COLOURS[place % COLOURS.length] : "#8a94a3";
}

// `series` holds a name, a label for the legend, and a value (or undefined) for each label.
function lineChart(labels, series, caption) {
  const [width, height, left, bottom] = [innerWidth < 600 ? 340 : 520, 250, 42, 42];
  const highest = Math.max(1e-4, ...series.flatMap(([, , values]) => values.map((v) => v ?? 0)));
  const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(highest / 6))).find((n) => 6 * n >= highest);
  const ticks = Math.ceil(highest / step);
  const x = (at) => left + ((at + 0.5) * (width - left)) / labels.length;
  const y = (value) => height - bottom - (value / (ticks * step)) * (height - bottom - 10);
  const every = Math.ceil(labels.length / 10);
  const picture = make("svg:svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption },
    Array.from({ length: ticks + 1 }, (_, n) => [
      make("svg:line", { class: "grid", x1: left, x2: width, y1: y(n * step), y2: y(n * step) }),
      make("svg:text", { x: left - 6, y: y(n * step) + 4, "text-anchor": "end" }, `${+(100 * n * step).toPrecision(3)}%`),
    ]),
    labels.map((label, at) => at % every ? null : make("svg:text", { x: x(at), y: height - 24, "text-anchor": "middle" }, label)),
    make("svg:text", { x: (width + left) / 2, y: height - 4, "text-anchor": "middle" }, caption),
    series.map(([name, , values]) => {
      const points = values.map((value, at) => [at, value]).filter(([, value]) => value !== undefined);
      return [
        make("svg:polyline", { points: points.map(([at, v]) => `${x(at)},${y(v)}`).join(" "), fill: "none", stroke: colour(name), "stroke-width": 2 }),
        points.map(([at, v]) => make("svg:circle", { cx: x(at), cy: y(v), r: 3.5, fill: colour(name) }, make("svg:title", {}, `${name}: ${percent(v)}`))),
      ];
    }));
  const legend = series.map(([name, label]) => make("span", {}, make("i", { style: `background:${colour(name)}` }), label));
  return [picture, make("div", { class: "legend" }, legend)];
}

function rateCard([gold, rows]) {
  const sum = (some, column) => some.reduce((total, row) => total + row[column], 0);
  const bandOf = (row) => BANDS.find((end) => row[3] <= end);
  // A band with a handful of words would show only noise.
  const bands = groups(rows, bandOf).filter(([, some], at) => !at || sum(some, 4) >= 30).map(([end]) => end).sort((a, b) => a - b);
  const line = (name, some, column) => [name, `${name} ${percent(sum(some, column) / sum(some, 4))}`, bands.map((end) => {
    const inBand = some.filter((row) => bandOf(row) === end);
    return inBand.length && (end === bands[0] || sum(inBand, 4) >= 30) ? sum(inBand, column) / sum(inBand, 4) : undefined;
  })];
  const series = [...groups(rows, (row) => row[1]).map(([model, some]) => line(model, some, 5)), line("chance", rows, 6)];
  const labels = bands.map((end) => (end === Infinity ? "more" : end < 1000 ? `${end}` : `${end / 1000}k`));
  return card(`Hit rate on ${gold}`, "half", lineChart(labels, series, "band of frequency ranks, by its last rank"));
}

function table(header, rows) {
  const row = (tag, cells) => make("tr", {}, cells.map((cell) => make(tag, {}, cell)));
  return make("table", {}, row("th", header), rows.map((cells) => row("td", cells)));
}

function modelCards() {
  const size = (facts) => (facts.words ? `${count(facts.words)} words` : `${count(facts.pairs)} pairs`);
  const cards = [card("In this file", "half", table(["model", "kind", "size"], data.models.map(([name, kind, isCurrent, facts, where]) => [
    [name, make("small", {}, where ? ` where ${where}` : "", isCurrent ? "" : " behind the corpus")], kind, size(facts),
  ])))];
  if (data.iterations.length) {
    const series = groups(data.iterations, (row) => row[0]).map(([model, rows]) => [model, model, rows.map((row) => row[2])]);
    const labels = Array.from({ length: Math.max(...series.map((s) => s[2].length)) }, (_, at) => `${at + 1}`);
    cards.push(card("Convergence: counts that moved between senses", "half", lineChart(labels, series, "iteration")));
  }
  if (data.results.length) {
    cards.push(card("Bench", "", table(["task", "data", "method", "figure"], data.results.map((r) => [
      r.task, r.dataset, r.method, `${r.measure} ${r.value.toFixed(3)}`,
    ]))));
  }
  return cards;
}

document.title = `${data.title}: pysem report`;
fill("title", data.title);
fill("summary", ["documents", "sentences", "tokens", "words", "triples", "terms"].map((item) =>
  make("div", {}, make("dt", {}, item), make("dd", {}, count(data.info[item])))));
document.getElementById("quality").hidden = !data.rates.length;
fill("rates", groups(data.rates, (row) => row[0]).map(rateCard));
fill("models", modelCards());
