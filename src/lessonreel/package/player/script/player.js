// The player: which lesson is open, and the rule that no unanswered question is passed.

const SAVE_EVERY = 15; // seconds of video

class Player {
  constructor(course, progress) {
    this.course = course;
    this.progress = progress;
    const video = (this.video = $("#video"));
    this.controls = new Controls(this);
    this.captions = new Captions(video, $("#captions"), $("#title").lang);
    this.transcript = new Transcript($("#transcript"), (time) => this.seek(time));
    $("#outline").addEventListener("click", ({ target }) => this.choose(target.closest(".row")));
    video.addEventListener("play", () => this.onPlay());
    video.addEventListener("pause", () => this.save());
    // A paused video that is taken to its end sends no `ended`.
    for (const event of ["ended", "seeked"])
      video.addEventListener(event, () => video.ended && this.onEnd());
    video.addEventListener("error", () => showTrouble(LABELS.no_video));
    // Seeks also come from outside the page: media keys, and a phone's own full-screen player.
    for (const event of ["seeking", "timeupdate"]) video.addEventListener(event, () => this.tick());
  }

  open(lesson) {
    if (this.lesson) this.save();
    this.lesson = lesson;
    this.closeCard();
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
    $("#stage").style.setProperty("--shape", lesson.shape);
    $("#start").hidden = false;
    Object.assign(this.video, { poster: `${lesson.media}.png`, src: `${lesson.media}.mp4` });
    const left = Math.min(this.progress.position(lesson), this.nextQuestion()?.pause ?? Infinity);
    this.savedAt = left < lesson.duration ? left : 0;
    if (this.savedAt) this.video.currentTime = this.savedAt;
    this.refresh();
    this.show(this.savedAt);
  }

  nextQuestion() {
    return this.lesson.questions.find((question) => !this.progress.result(question));
  }

  choose(row) {
    if (!row) return;
    const question = this.lesson.questions[row.dataset.question];
    if (question && this.progress.result(question)) this.ask(question);
    else this.seek(Number(row.dataset.time));
    $("#stage").scrollIntoView({ block: "nearest" });
  }

  toggle() {
    if (!this.video.paused) this.video.pause();
    else if (this.card && !this.progress.result(this.card.question)) this.card.focus();
    else this.video.play().catch(() => {}); // a pause that comes first rejects the promise
  }

  seek(time) {
    const question = this.nextQuestion();
    $("#start").hidden = true;
    if (question && time >= question.pause) return this.ask(question, time);
    this.closeCard();
    const { video, lesson } = this;
    video.currentTime = time < lesson.duration ? Math.max(0, time) : video.duration || 0;
    this.show(video.currentTime);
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
    const time = this.video.currentTime;
    const question = this.nextQuestion();
    const due = question && time >= question.pause + (this.video.paused ? 0.01 : -0.02);
    if (due) return this.ask(question, time);
    this.show(time);
    if (Math.abs(time - this.savedAt) >= SAVE_EVERY && !this.video.seeking) this.save();
  }

  show(time) {
    this.controls.showTime(time);
    this.transcript.follow(time);
    markCurrent(this.chapters, time);
  }

  ask(question, wanted = 0) {
    const { video } = this;
    video.pause();
    // From a server that cannot send part of a file, any seek would go back to the start.
    if (!video.readyState || (video.seekable.length && video.seekable.end(0) > 0)) {
      video.currentTime = Math.max(0, question.pause - 0.001);
    }
    if (video.webkitDisplayingFullscreen && !document.fullscreenElement)
      video.webkitExitFullscreen();
    this.show(video.currentTime);
    if (this.card?.question !== question) this.openQuestion(question);
    if (wanted > question.pause + 2) this.card.offerJump(wanted);
    this.card.focus();
  }

  openQuestion(question) {
    const form = $$("form", this.parts)[this.lesson.questions.indexOf(question)].cloneNode(true);
    const goOn = (time) => {
      this.closeCard();
      if (time) this.seek(time);
      if (this.card) return;
      this.toggle();
      $(".screen").scrollIntoView({ block: "nearest" });
    };
    const answer = (result, response) => {
      this.progress.answer(question, result, response);
      this.refresh();
    };
    this.showCard(form);
    this.card = new QuestionCard(form, question, { answer, resume: () => goOn(), jump: goOn });
    if (this.progress.result(question)) this.card.explain(this.progress.result(question));
  }

  onEnd() {
    if (this.nextQuestion()) return this.ask(this.nextQuestion());
    this.save();
    this.refresh();
    this.showCard(endingCard(this.course, this.lesson, this.progress, () => this.toggle()));
    $("#card .button").focus();
  }

  showCard(element) {
    $("#start").hidden = true;
    $("#card").replaceChildren(element);
    this.card = null;
  }

  closeCard() {
    if ($("#card").contains(document.activeElement)) $("#play").focus({ preventScroll: true });
    $("#card").replaceChildren();
    this.card = null;
  }

  refresh() {
    this.transcript.conceal((index) => this.progress.result(this.lesson.questions[index]));
    showStanding(this.course, this.lesson, this.progress);
  }

  /** Leaving during the closing second or two counts as having watched to the end. */
  save() {
    const { video, lesson } = this;
    if (video.readyState) this.savedAt = video.currentTime;
    const ended =
      video.ended || this.savedAt > Math.max(lesson.duration - 2, lesson.duration * 0.95);
    this.progress.moveTo(lesson, ended ? 0 : this.savedAt, ended);
  }
}
