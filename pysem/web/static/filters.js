// A filter is a list of [key, operator, value], kept in the address as JSON.
import { fill, make } from "./dom.js";
import { app, changed, go } from "./state.js";

function conditionsOf(text) {
  try {
    return JSON.parse(text ?? "[]").filter(Array.isArray);
  } catch {
    return [];
  }
}

const written = (conditions) => (conditions.length ? JSON.stringify(conditions) : "");
export const narrowed = (text, ...conditions) => written([...conditionsOf(text), ...conditions]);

function inWords([key, operator, value]) {
  return value === null
    ? `no ${key}`
    : `${key} ${{ "=": "is", ">=": "from", "<=": "to", "<": "before" }[operator]} ${value}`;
}

export const described = (text) => conditionsOf(text).map(inWords).join(", ");

// Chooses the documents for the setting `name` of the address.
export function filterControl(label, name, text) {
  const [conditions, { keys }] = [conditionsOf(text), app.overview];
  if (!app.source.isLive || !(keys.length || conditions.length)) return null;
  const values = make("span.values");
  function showValues(key) {
    const own = keys.find((other) => other.key === key);
    const input = (how, label, placeholder) =>
      make("input", {
        "data-how": how,
        "aria-label": label,
        placeholder,
        list: how === "=" && `${name}-values`,
      });
    fill(
      values,
      own && [
        own.is_ordered
          ? [input(">=", `${key} from`, `from ${own.low}`), input("<=", `${key} to`, `to ${own.high}`)]
          : [
              input("=", key, own.commonest?.[0]),
              make(
                "datalist",
                { id: `${name}-values` },
                (own.commonest ?? []).map((value) => make("option", { value })),
              ),
            ],
        make("button", { type: "submit" }, "Apply"),
      ],
    );
  }
  const select = make(
    "select",
    { "aria-label": `${label}: filter by`, onchange: () => showValues(select.value) },
    make("option", {}, "Filter by…"),
    keys.map(({ key }) => make("option", { value: key }, key)),
  );
  function apply(event) {
    event.preventDefault();
    const filled = [...values.querySelectorAll("input")].filter((input) => input.value.trim());
    go(
      changed({
        [name]: narrowed(
          text,
          ...filled.map((input) => [select.value, input.dataset.how, input.value.trim()]),
        ),
      }),
    );
  }
  const chips = conditions.map((own) =>
    make(
      "a.chip",
      {
        href: changed({ [name]: written(conditions.filter((other) => other !== own)) }),
        title: "Remove this filter",
      },
      `${inWords(own)} ×`,
    ),
  );
  return make("form.filter", { onsubmit: apply }, make("span", {}, label), chips, select, values);
}
