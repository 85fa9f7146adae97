// What a learner has done. It is kept as "code+value" entries joined by dots, short enough for
// SCORM 1.2. A lesson's value is a letter, then seconds in base 36. A question's is its result,
// then what was given if that was wrong.

const CODE_LENGTH = 5;
const RIGHT = "r"; // at the first try, which alone gives the score
const WRONG = "w";
const MENDED = "m"; // wrong at first, and right at a later try
const SKIPPED = "s"; // the first try is still to come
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
    this.questions = course.lessons.flatMap((lesson) => lesson.questions);
    this.entries = new Map();
    this.read();
  }

  /** Takes in what another tab has saved since this one last read or wrote. */
  read() {
    const text = this.record.load();
    if (text === this.stored) return;
    this.stored = text;
    for (const entry of text.split(".").filter(Boolean))
      this.put(entry.slice(0, CODE_LENGTH), entry.slice(CODE_LENGTH));
  }

  /** Entries stay in the order of their writing. */
  put(code, value) {
    this.entries.delete(code);
    this.entries.set(code, value);
  }

  result(question) {
    return this.entries.get(question.code)?.[0];
  }

  /** The wrong answer of the first try, or "" if there was no room to keep it. */
  given(question) {
    return decodeURIComponent(this.entries.get(question.code)?.slice(1) ?? "");
  }

  answered(question) {
    return ![undefined, SKIPPED].includes(this.result(question));
  }

  score(questions) {
    const graded = questions.filter((question) => question.kind !== "open");
    return {
      graded: graded.length,
      answered: graded.filter((question) => this.answered(question)).length,
      right: graded.filter((question) => this.result(question) === RIGHT).length,
    };
  }

  position(lesson) {
    return parseInt(this.entries.get(lesson.code)?.slice(1) ?? "0", 36) || 0;
  }

  watched(lesson) {
    return this.entries.get(lesson.code)?.[0] === "e";
  }

  leftAtEnd(lesson) {
    return this.watched(lesson) && !this.position(lesson);
  }

  finished(lesson) {
    return this.watched(lesson) && lesson.questions.every((question) => this.result(question));
  }

  /** The first unfinished lesson after this one, or else before it. */
  unfinishedAfter(lesson) {
    const { lessons } = this.course;
    const inTurn = [...lessons.slice(lessons.indexOf(lesson) + 1), ...lessons];
    return inTurn.find((each) => each !== lesson && !this.finished(each));
  }

  /** The lesson last saved, or the next one to do if the learner finished that. */
  lessonToResume() {
    const lessons = new Map(this.course.lessons.map((lesson) => [lesson.code, lesson]));
    const code = [...this.entries.keys()].findLast((each) => lessons.has(each));
    const last = lessons.get(code) ?? this.course.lessons[0];
    return (this.finished(last) && this.leftAtEnd(last) && this.unfinishedAfter(last)) || last;
  }

  standing() {
    const { lessons } = this.course;
    const finished = lessons.filter((lesson) => this.finished(lesson)).length;
    return { finished, lessons: lessons.length, ...this.score(this.questions) };
  }

  /**
   * Records a try, and says whether it was the first. `response` is for a platform, and `given` is
   * what the learner entered.
   */
  answer(question, { result, response, given }) {
    this.read();
    const isFirst = !this.answered(question);
    if (isFirst) {
      if (result === RIGHT || result === WRONG)
        this.record.logAnswer(question, result === RIGHT, response);
      const kept = result === WRONG ? encodeURIComponent(given).replaceAll(".", "%2E") : "";
      this.write(question.code, result + kept);
    } else if (result === RIGHT && this.result(question) === WRONG) {
      this.write(question.code, MENDED);
    }
    return isFirst;
  }

  moveTo(lesson, seconds, ended = false) {
    this.read();
    const state = ended || this.watched(lesson) ? "e" : "p";
    this.write(lesson.code, state + Math.floor(seconds).toString(36));
  }

  write(code, value) {
    this.put(code, value);
    const text = this.text();
    const saved = this.record.save(text, this.standing());
    if (saved) this.stored = text;
    if (!saved || this.failed) showTrouble(saved ? "" : LABELS.not_saved);
    this.failed = !saved;
  }

  /** When room runs out, the wrong answers go, oldest first; then what has left the course. */
  text() {
    const join = (entries) => entries.map((entry) => entry.join("")).join(".");
    const entries = [...this.entries];
    let excess = join(entries).length - this.course.limit;
    for (const entry of entries) {
      if (excess <= 0 || entry[1][0] !== WRONG) continue;
      excess -= entry[1].length - 1;
      entry[1] = WRONG;
    }
    if (excess <= 0) return join(entries);
    const codes = new Set([...this.course.lessons, ...this.questions].map((part) => part.code));
    return join(entries.filter(([code]) => codes.has(code)));
  }
}
