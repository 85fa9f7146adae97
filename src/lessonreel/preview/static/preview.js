// Follows the server's state, and waits for the server when it has stopped.

import { byId } from "./dom.js";
import { showScript } from "./script.js";
import { clearFields, showValues } from "./values.js";
import { showVideo } from "./video.js";

const RETRY_AFTER = 500; // milliseconds
let state = {};

function choose(lesson, overrides) {
  state.overrides = overrides; // a second value may be tried before the server has answered
  const body = JSON.stringify({ lesson, overrides });
  fetch("choose", { method: "POST", body }).catch(() => {}); // the status says that it has stopped
}

function tryValue(name, text) {
  const tried = Object.entries({ ...state.overrides, [name]: text });
  choose(state.lesson, Object.fromEntries(tried.filter(([, each]) => each)));
}

function showStatus(text, className = "") {
  Object.assign(byId("status"), { textContent: text, className });
}

function showOutcome({ building, rows, video }) {
  const errors = rows.filter(({ severity }) => severity === "error");
  const inFiles = errors.filter(({ tried }) => !tried).length;
  const fault = inFiles ? `${inFiles} to fix` : "The tried values fail";
  if (building) showStatus("Building…");
  else if (!errors.length) showStatus("Up to date", "good");
  else showStatus(video ? `${fault}; this is the last good video` : fault, "error");
}

function showLessons({ lesson, lessons }) {
  const names = lessons.includes(lesson) ? lessons : [lesson, ...lessons];
  const list = byId("lessons");
  if (`${names}` !== `${[...list.options].map(({ value }) => value)}`)
    list.replaceChildren(...names.map((name) => new Option(name, name)));
  list.value = lesson;
}

byId("lessons").onchange = ({ target }) => choose(target.value, {});
byId("reset").onclick = () => {
  clearFields();
  choose(state.lesson, {});
};

for (;;) {
  const before = state;
  try {
    state = await (await fetch(`state?have=${state.version}`)).json();
  } catch {
    showStatus("The preview has stopped. This page goes on when it starts again.", "error");
    state.version = undefined;
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    continue;
  }
  if (state.version === before.version) continue;
  byId("title").textContent = document.title = state.title;
  showOutcome(state);
  showLessons(state);
  showVideo(state);
  showValues(state, tryValue);
  if (JSON.stringify(state.rows) !== JSON.stringify(before.rows)) showScript(state.rows);
}
