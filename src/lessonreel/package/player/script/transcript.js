// The transcript: it follows the video, and a sentence seeks to itself.

const READING_TIME = 4000; // after the learner scrolls, this long passes before it follows again

/** Whether an element's words would give away an answer. `isOut(number)` says which are known. */
function isSpoiler({ dataset: { reveals, hints, asks } }, isOut) {
  if (asks && isOut(asks)) return false;
  return !(reveals ?? hints ?? "").split(" ").filter(Boolean).every(isOut);
}

class Transcript {
  constructor(box, seek) {
    this.box = box;
    this.touched = -Infinity;
    for (const event of ["wheel", "touchmove", "pointerdown", "keydown"]) {
      box.addEventListener(event, () => (this.touched = performance.now()), { passive: true });
    }
    this.choose = (sentence) => {
      this.touched = -Infinity;
      seek(Number(sentence.dataset.time));
    };
    box.addEventListener("click", ({ target }) => {
      const sentence = target.closest("[data-time]");
      if (sentence && getSelection().isCollapsed) this.choose(sentence);
    });
    box.addEventListener("keydown", (event) => this.onKey(event));
  }

  load(sentences) {
    this.box.replaceChildren(sentences);
    this.box.scrollTop = 0;
  }

  /** Call it when sentences have been hidden or shown. */
  update() {
    this.sentences = $$("[data-time]:not([hidden])", this.box);
    if (!$("[tabindex='0']:not([hidden])", this.box)) this.makeTabStop(this.sentences[0]);
  }

  /** The whole transcript is one tab stop, and the arrows move within it. */
  makeTabStop(sentence) {
    $("[tabindex='0']", this.box)?.setAttribute("tabindex", "-1");
    sentence?.setAttribute("tabindex", "0");
  }

  onKey(event) {
    const index = this.sentences.indexOf(event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.defaultPrevented || index < 0) return;
    if (!(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!step) return this.choose(event.target);
    const next = this.sentences[index + step] ?? event.target;
    this.makeTabStop(next);
    next.focus();
  }

  /** What the video is saying is no secret any more. */
  disclose(time) {
    const isSaid = ({ dataset }) => dataset.time <= time + 0.05 && time <= dataset.end;
    const said = $$("[data-hints][hidden]", this.box).find(isSaid);
    if (!said) return;
    said.hidden = false;
    delete said.dataset.hints;
    this.update();
  }

  follow(time) {
    this.disclose(time);
    const current = markCurrent(this.sentences, time);
    if (!current) return;
    if (!this.box.contains(document.activeElement)) this.makeTabStop(current);
    if (performance.now() - this.touched > READING_TIME) {
      this.box.scrollTo({ top: current.offsetTop - this.box.clientHeight / 3 });
    }
  }
}
