// Captions as cues made here, since a page on file:// may not load a track.

class Captions {
  constructor(video, button, language) {
    this.button = button;
    this.track = video.addTextTrack("captions", LABELS.captions, language);
    button.addEventListener("click", () => {
      const on = this.track.mode !== "showing";
      remembered.set("captions", on);
      this.turn(on);
    });
  }

  /** Until the learner chooses, they show only when the lesson has no voice. */
  load(lesson) {
    this.track.mode = "hidden";
    for (const cue of [...this.track.cues]) this.track.removeCue(cue);
    // A little early, or a seek to the very start of a sentence would show the caption before it.
    for (const [start, end, text] of lesson.captions)
      this.track.addCue(new VTTCue(start - 0.005, end - 0.005, text));
    this.turn((remembered.get("captions") ?? String(lesson.silent)) === "true");
  }

  turn(on) {
    this.track.mode = on ? "showing" : "hidden";
    this.button.setAttribute("aria-pressed", on);
  }
}
