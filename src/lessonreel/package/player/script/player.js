// The player: which lesson is open, and the rule that no answer shows before its question is tried.

const SAVE_EVERY = 15; // seconds of video

class Player {
  constructor(course, progress) {
    this.course = course;
    this.progress = progress;
    const video = (this.video = $("#video"));
    this.playback = new Playback(video);
    this.controls = new Controls(this);
    this.captions = new Captions(video, $("#captions"), document.documentElement.lang);
    this.transcript = new Transcript($("#transcript"), (time) => this.seek(time));
    $("#outline").addEventListener("click", ({ target }) => this.choose(target.closest(".row")));
    video.addEventListener("play", () => this.onPlay());
    video.addEventListener("pause", () => this.save());
    // A paused video that is taken to its end sends no `ended`.
    for (const event of ["ended", "seeked"])
      video.addEventListener(event, () => video.ended && this.onEnd());
    // Seeks also come from outside the page: media keys, and a phone's own full-screen player.
    for (const event of ["seeking", "timeupdate"]) video.addEventListener(event, () => this.tick());
  }

  open(lesson) {
    if (this.lesson) this.save();
    this.lesson = lesson;
    useLanguage(lesson.language);
    const number = this.course.lessons.indexOf(lesson) + 1;
    const count = this.course.lessons.length;
    $("#lesson-number").textContent = filled(LABELS.lesson_of, { number, count });
    $("#title").textContent = lesson.title;
    document.title = `${lesson.title} · ${$(".course").textContent}`;
    this.parts = $(`#parts-${lesson.name}`).content;
    this.transcript.load($(".sentences", this.parts).cloneNode(true));
    $("#outline").replaceChildren($(".stops", this.parts).cloneNode(true));
    this.chapters = $$("#outline .row:not([data-question])");
    this.controls.load(lesson);
    this.captions.load(lesson);
    this.closeCard();
    $("#stage").style.setProperty("--shape", lesson.shape);
    $("#start").hidden = false;
    const left = this.progress.position(lesson);
    this.savedAt = left < lesson.duration ? left : 0;
    this.playback.load(lesson.media, this.savedAt);
    this.refresh();
    this.show(this.savedAt);
  }

  /** The unanswered question whose answer is on the screen at that time. */
  questionAt(time) {
    const shows = ({ pause, past }) => pause <= time && time < past - 0.01;
    const question = this.lesson.questions.find(shows);
    const isDue = question && question !== this.unavoidable && !this.progress.answered(question);
    return isDue ? question : undefined;
  }

  choose(row) {
    if (!row) return;
    const question = this.lesson.questions[row.dataset.question];
    if (question) this.ask(question);
    else this.seek(Number(row.dataset.time));
    $("#stage").scrollIntoView({ block: "nearest" });
  }

  toggle() {
    const isAsking = this.card && !this.progress.answered(this.card.question);
    if (!this.video.paused) this.video.pause();
    else if (isAsking && !this.video.error) this.card.focus();
    else this.playback.play();
  }

  seek(time) {
    $("#start").hidden = true;
    if (this.questionAt(time)) return this.ask(this.questionAt(time));
    this.closeCard();
    const { video, lesson, playback } = this;
    playback.seek(time < lesson.duration ? Math.max(0, time) : video.duration || lesson.duration);
    this.show(playback.time);
  }

  /** `timeupdate` comes four times a second, too seldom to stop before the answer shows. */
  onPlay() {
    if (this.video.paused) return; // a question came between the request and this event
    this.closeCard();
    cancelAnimationFrame(this.frame);
    const watch = () => {
      this.tick();
      if (!this.video.paused) this.frame = requestAnimationFrame(watch);
    };
    watch();
  }

  tick() {
    const { time } = this.playback;
    // A playing video is stopped a little early, and a stopped one may rest on the very edge.
    const question = this.questionAt(time + (this.video.paused ? -0.01 : 0.02));
    if (question) return this.ask(question);
    this.show(time);
    if (Math.abs(time - this.savedAt) >= SAVE_EVERY && !this.video.seeking) this.save();
  }

  show(time) {
    this.controls.showTime(time);
    this.transcript.follow(time);
    markCurrent(this.chapters, time);
  }

  /** `leave` runs when the learner continues or skips. */
  ask(question, leave = () => this.playOn(question)) {
    const { video, progress } = this;
    video.pause();
    if (question.video) this.playback.seek(Math.max(0, question.pause - 0.001));
    if (video.webkitDisplayingFullscreen && !document.fullscreenElement)
      video.webkitExitFullscreen();
    this.show(this.playback.time);
    if (this.card?.question === question) return this.card.focus();
    this.openCard(question, 0, leave);
    if (!progress.answered(question)) this.card.show("asking");
    else this.card.recall(progress.result(question), progress.given(question));
  }

  /** Variant 0 is the question itself. The others come after its first try, which is its score. */
  openCard(question, number, leave) {
    const index = this.lesson.questions.indexOf(question);
    const form = $$(`form[data-question="${index}"]`, this.parts)[number].cloneNode(true);
    const another = () => {
      question.turns ??= variantsInTurn(question.variants.length);
      this.openCard(question, question.turns.next().value, leave);
      this.card.show("asking");
    };
    const answer = (attempt) => this.progress.answer(question, attempt);
    const on = { answer, another, leave, change: () => this.refresh() };
    this.showCard(form);
    this.card = new QuestionCard(form, question, [question, ...question.variants][number], on);
  }

  /** The answer to a skipped question is passed over, so that it can still earn its mark. */
  playOn(question) {
    this.closeCard();
    if (!question.video) return this.video.ended && this.onEnd();
    if (!this.progress.answered(question)) {
      this.seek(question.past);
      if (question.past >= this.lesson.duration) return;
      if (this.playback.time < question.past - 0.1) this.unavoidable = question; // it cannot seek
    }
    this.playback.play();
  }

  /** Asks each in turn, then goes back to the closing card. */
  review([question, ...rest]) {
    if (!question) return this.seek(Infinity);
    this.ask(question, () => this.review(rest));
    if (this.card.state === "missed") this.card.tryAgain();
  }

  onEnd() {
    this.save();
    const on = { review: (questions) => this.review(questions), watchAgain: () => this.toggle() };
    this.showCard(endingCard(this.course, this.lesson, this.progress, on));
    this.refresh();
    $("#card .button").focus({ preventScroll: true });
    $("#stage").scrollIntoView({ block: "nearest" });
  }

  showCard(card) {
    $("#start").hidden = true;
    $("#picture").replaceChildren(...$$("img", card));
    $("#card").replaceChildren(card);
    $("#card").scrollTop = 0;
    this.card = null;
  }

  closeCard() {
    if (!$("#card .card")) return;
    if ($("#card").contains(document.activeElement)) $("#play").focus({ preventScroll: true });
    for (const part of $$("#card, #picture")) part.replaceChildren();
    this.card = null;
    this.refresh();
  }

  /** An answer is out once its question is tried, except while the learner is trying it again. */
  refresh() {
    const trying = this.card?.state !== "solved" && this.card?.question;
    const isOut = (number) => {
      const question = this.lesson.questions[number];
      return this.progress.answered(question) && question !== trying;
    };
    for (const words of $$("[data-reveals], [data-hints]")) words.hidden = isSpoiler(words, isOut);
    this.transcript.update();
    showStanding(this.course, this.lesson, this.progress);
  }

  /** Leaving during the closing second or two counts as having watched to the end. */
  save() {
    const { time } = this.playback;
    const { duration } = this.lesson;
    if (Math.abs(time - this.savedAt) < 0.01) return; // an idle tab must not undo another's place
    this.savedAt = time;
    const ended = this.video.ended || time > Math.max(duration - 2, duration * 0.95);
    this.progress.moveTo(this.lesson, ended ? 0 : time, ended);
  }
}
