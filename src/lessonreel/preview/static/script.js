// The script: it follows the video, and shows each finding at its line.

import { byId, element } from "./dom.js";
import { currentSentence, goToSentence } from "./video.js";

const script = byId("script");
let sentences = [];
let findingsShown = "";

function findingRow({ place, message, severity, source, tried }) {
  const label = tried ? "With the tried values:" : place;
  const text = tried ? message.replace(/^--set /, "") : message;
  const parts = [element("b", {}, label), ` ${text}`, element("code", {}, source)];
  return element("div", { className: `finding ${severity}` }, ...parts);
}

export function showScript(rows) {
  const findings = rows.filter(({ kind }) => kind === "finding");
  const faultyLines = new Set(findings.map(({ at }) => at));
  sentences = [];
  const made = rows.map((row) => {
    if (row.kind === "finding") return findingRow(row);
    if (row.kind === "heading") return element("h3", {}, row.text);
    const index = sentences.length;
    const className = faultyLines.has(row.at) ? "sentence faulty" : "sentence";
    const button = element("button", { className, onclick: () => goToSentence(index) }, row.text);
    button.dataset.line = row.at ?? "";
    sentences.push(button);
    return button;
  });
  script.replaceChildren(...made);
  markSentence();
  const first = script.querySelector(".error") ?? script.querySelector(".finding");
  const isNews = JSON.stringify(findings) !== findingsShown;
  findingsShown = JSON.stringify(findings);
  if (isNews && first?.matches(".error")) first.scrollIntoView({ block: "center" });
  first?.classList.add("pinned");
}

function markSentence() {
  const current = sentences[currentSentence()];
  if (current?.hasAttribute("aria-current")) return;
  script.querySelector("[aria-current]")?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  if (!byId("video").paused) current?.scrollIntoView({ block: "center" });
}

byId("video").addEventListener("timeupdate", markSentence);
