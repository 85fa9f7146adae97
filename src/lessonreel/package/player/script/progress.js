// What a learner has done. It is kept as "code+value" entries joined by dots, short enough for
// SCORM 1.2. A question's value is its result; a lesson's is a letter, then seconds in base 36.

const CODE_LENGTH = 5;
const RIGHT = "r";
const WRONG = "w";
const SKIPPED = "s";
const SEEN = "o"; // an open question

/** Keeps progress in this browser. The SCORM record has the same methods. */
class BrowserRecord {
  constructor(course) {
    this.name = course.id;
  }
  load() {
    return remembered.get(this.name) ?? "";
  }
  save(text) {
    return remembered.set(this.name, text);
  }
  logAnswer() {}
  close() {}
}

class Progress {
  constructor(course, record) {
    this.course = course;
    this.record = record;
    this.graded = course.lessons.flatMap((lesson) => this.gradedIn(lesson));
    this.entries = this.stored();
  }

  stored() {
    const entries = this.record.load().split(".").filter(Boolean);
    return new Map(entries.map((text) => [text.slice(0, CODE_LENGTH), text.slice(CODE_LENGTH)]));
  }

  gradedIn(lesson) {
    return lesson.questions.filter((question) => question.kind !== "open");
  }

  result(question) {
    return this.entries.get(question.code);
  }

  countRight(questions) {
    return questions.filter((question) => this.result(question) === RIGHT).length;
  }

  position(lesson) {
    return parseInt(this.entries.get(lesson.code)?.slice(1) ?? "0", 36) || 0;
  }

  watched(lesson) {
    return this.entries.get(lesson.code)?.[0] === "e";
  }

  finished(lesson) {
    return this.watched(lesson) && lesson.questions.every((question) => this.result(question));
  }

  /** The lesson last saved: entries are kept in the order of their writing. */
  lastLesson() {
    const lessons = new Map(this.course.lessons.map((lesson) => [lesson.code, lesson]));
    const code = [...this.entries.keys()].findLast((each) => lessons.has(each));
    return lessons.get(code) ?? this.course.lessons[0];
  }

  standing() {
    return {
      finished: this.course.lessons.filter((lesson) => this.finished(lesson)).length,
      lessons: this.course.lessons.length,
      right: this.countRight(this.graded),
      graded: this.graded.length,
      answered: this.graded.filter((question) => this.result(question)).length,
    };
  }

  /** Only the first answer counts. */
  answer(question, result, response) {
    if (this.result(question)) return;
    if (result !== SEEN) this.record.logAnswer(question, result === RIGHT, response);
    this.write(question.code, () => result);
  }

  moveTo(lesson, seconds, ended = false) {
    const state = () => (ended || this.watched(lesson) ? "e" : "p");
    this.write(lesson.code, () => state() + Math.floor(seconds).toString(36));
  }

  write(code, value) {
    // Another tab may have saved since this one last did.
    if (this.record instanceof BrowserRecord) {
      this.entries = new Map([...this.entries, ...this.stored()]);
    }
    const text = value();
    this.entries.delete(code);
    this.entries.set(code, text);
    const saved = this.record.save(this.text(), this.standing());
    if (!saved) showTrouble(LABELS.not_saved);
  }

  /** Entries for lessons and questions that have left the course stay while there is room. */
  text() {
    const join = (entries) => entries.map((entry) => entry.join("")).join(".");
    const all = join([...this.entries]);
    if (all.length <= this.course.limit) return all;
    const parts = this.course.lessons.flatMap((lesson) => [lesson, ...lesson.questions]);
    const codes = new Set(parts.map((part) => part.code));
    return join([...this.entries].filter(([code]) => codes.has(code)));
  }
}
