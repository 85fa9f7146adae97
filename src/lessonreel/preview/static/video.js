// The video. Each lesson keeps its own place, which is a sentence rather than a second.

import { byId, element } from "./dom.js";

const video = byId("video");
const places = new Map();
let shown = { sentences: [] };
let opening = 0; // where a video that has not loaded yet will start

const now = () => (video.readyState && !video.error ? video.currentTime : opening);

export function currentSentence() {
  return shown.sentences.findLastIndex(({ start }) => start <= now());
}

/** A moment into the sentence, since at its very start the caption before it still shows. */
export function goToSentence(index) {
  video.currentTime = opening = shown.sentences[index].start + 0.02;
}

/** A changed sentence is found by its distance from the last unchanged one before it. */
function sameSentence(index, before, after) {
  const indexesOf = (text, list) => list.flatMap((one, at) => (one.text === text ? at : []));
  for (let anchor = index; anchor >= 0; anchor--) {
    const { text } = before[anchor];
    const found = indexesOf(text, after)[indexesOf(text, before).indexOf(anchor)];
    if (found !== undefined) return found + index - anchor;
  }
  return index;
}

function timeOf(place, sentences) {
  if (!place || !sentences.length) return 0;
  if (place.index < 0) return Math.min(place.time, sentences[0].start);
  const same = sameSentence(place.index, place.sentences, sentences);
  const [sentence, next] = sentences.slice(Math.min(same, sentences.length - 1));
  const into = place.time - place.sentences[place.index].start;
  return Math.min(sentence.start + into, (next?.start ?? Infinity) - 0.02);
}

/** A track that is given a new source leaves its last caption drawn, so each gets a new track. */
function showCaptions(captions) {
  const old = video.querySelector("track");
  const mode = old?.track.mode ?? "showing";
  if (old) {
    old.track.mode = "disabled";
    URL.revokeObjectURL(old.src);
  }
  const src = URL.createObjectURL(new Blob([captions ?? "WEBVTT\n"], { type: "text/vtt" }));
  const track = element("track", { kind: "captions", label: "Captions", src });
  video.replaceChildren(track);
  track.track.mode = mode;
}

export function showVideo({ key, video: name, captions, rows }) {
  const sentences = rows.filter(({ kind }) => kind === "sentence");
  const before = shown;
  if (before.name) places.set(before.key, { ...before, index: currentSentence(), time: now() });
  shown = { key, name, captions, sentences };
  if (captions !== before.captions) showCaptions(captions);
  if (name === before.name && key === before.key && !video.error) return;
  const playsOn = !video.paused && key === before.key;
  video.defaultPlaybackRate = video.playbackRate;
  opening = timeOf(places.get(key), sentences);
  if (!name) {
    video.removeAttribute("src");
    return video.load();
  }
  video.src = `video/${name}`;
  video.currentTime = opening;
  if (playsOn) video.play().catch(() => {}); // the next draft may come first
}

video.addEventListener("timeupdate", () => (opening = now()));
