// The values. A field outlives each build, so what is being typed in it is left alone.

import { byId, element } from "./dom.js";

const isResult = (name) => /[.[]/.test(name);
let fields = new Map();
let lessonShown;

function field(name, tryValue) {
  const input = element("input", { autocomplete: "off", spellcheck: false });
  input.onkeydown = ({ key, isComposing }) => {
    if (key === "Escape") input.value = input.defaultValue;
    if (key === "Enter" && !isComposing) tryValue(name, input.value.trim());
  };
  return element("label", { className: "value" }, element("span", {}, name), input);
}

export function clearFields() {
  for (const row of fields.values()) row.lastChild.value = "";
}

/** `tryValue(name, text)` is called on Enter. An input's `defaultValue` is the one being tried. */
export function showValues({ key, values, overrides }, tryValue) {
  if (key !== lessonShown) fields = new Map();
  lessonShown = key;
  const [shown, tried] = [values, overrides].map((object) => new Map(Object.entries(object)));
  const names = [...new Set([...shown.keys(), ...tried.keys()])];
  const focused = document.activeElement;
  const rows = names.filter((name) => !isResult(name)).map((name) => {
    if (!fields.has(name)) fields.set(name, field(name, tryValue));
    const input = fields.get(name).lastChild;
    const text = tried.get(name) ?? "";
    if (text !== input.defaultValue && input !== focused) input.value = text;
    Object.assign(input, { placeholder: shown.get(name) ?? "", defaultValue: text });
    input.classList.toggle("tried", tried.has(name));
    return fields.get(name);
  });
  const results = names.filter(isResult).map((name) =>
    element("div", { className: "value" }, element("span", {}, name), shown.get(name)),
  );
  const list = byId("fields");
  if (rows.length !== list.children.length || rows.some((row, at) => row !== list.children[at])) {
    list.replaceChildren(...rows);
    if (list.contains(focused)) focused.focus();
  }
  byId("results").replaceChildren(...results);
  byId("reset").hidden = !tried.size;
}
