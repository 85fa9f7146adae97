// Keeps progress on a learning platform, through either version of the SCORM run-time.

const SCORM_VERSIONS = {
  scorm12: {
    api: "API",
    prefix: "LMS",
    finish: "Finish",
    core: "cmi.core",
    status: "cmi.core.lesson_status",
    response: "student_response",
    wrong: "wrong",
    comma: ",",
    pattern: (question) => question.answer,
    when: (now) => ["time", now.toTimeString().slice(0, 8)],
    duration: (seconds) =>
      [seconds / 3600, (seconds / 60) % 60, seconds % 60]
        .map((part) => String(Math.floor(part)).padStart(2, "0"))
        .join(":"),
  },
  scorm2004: {
    api: "API_1484_11",
    prefix: "",
    finish: "Terminate",
    core: "cmi",
    status: "cmi.completion_status",
    response: "learner_response",
    wrong: "incorrect",
    comma: "[,]",
    pattern: (question) => `${question.low}[:]${question.high}`,
    when: (now) => ["timestamp", now.toISOString().slice(0, 19)],
    duration: (seconds) => `PT${Math.floor(seconds)}S`,
  },
};

/** Looks up the frames, then up those of the window that opened them. */
function findApi(name) {
  for (const start of [window, window.top.opener]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame[name]) return frame[name];
      } catch {
        // A frame of another origin; one above it may still be ours.
      }
    }
  }
  return null;
}

class ScormRecord {
  /** The platform's record, or null if there is no platform or it refuses the session. */
  static open(format) {
    const version = SCORM_VERSIONS[format];
    const api = findApi(version.api);
    const record = api && new ScormRecord(version, api);
    if (!record?.succeeds("Initialize", "")) return null;
    if (["not attempted", "unknown", ""].includes(record.get(version.status))) {
      record.set(version.status, "incomplete");
    }
    record.set(`${version.core}.exit`, "suspend"); // any other exit ends a 2004 attempt
    record.succeeds("Commit", "");
    return record;
  }

  constructor(version, api) {
    this.version = version;
    this.api = api;
    this.is2004 = version === SCORM_VERSIONS.scorm2004;
    this.opened = Date.now();
  }

  succeeds(method, ...values) {
    return String(this.api[this.version.prefix + method](...values)) === "true";
  }

  get(name) {
    return String(this.api[`${this.version.prefix}GetValue`](name) ?? "");
  }

  set(name, value) {
    return this.succeeds("SetValue", name, String(value));
  }

  load() {
    return this.closed ? "" : this.get("cmi.suspend_data");
  }

  save(text, { finished, lessons, right, graded, answered }) {
    if (this.closed) return true;
    const { core, status } = this.version;
    const values = { "cmi.suspend_data": text };
    if (answered || (graded && finished === lessons)) {
      values[`${core}.score.min`] = 0;
      values[`${core}.score.max`] = 100;
      values[`${core}.score.raw`] = Number(((100 * right) / graded).toFixed(2));
      if (this.is2004) values["cmi.score.scaled"] = Number((right / graded).toFixed(4));
    }
    if (this.is2004) values["cmi.progress_measure"] = Number((finished / lessons).toFixed(4));
    // With a pass mark, the platform has already turned "completed" into one of these.
    if (finished === lessons && !["passed", "failed"].includes(this.get(status))) {
      values[status] = "completed";
    }
    const accepted = Object.entries(values).map(([name, value]) => this.set(name, value));
    this.noteTime();
    return this.succeeds("Commit", "") && accepted.every(Boolean);
  }

  noteTime() {
    const { core, duration } = this.version;
    this.set(`${core}.session_time`, duration((Date.now() - this.opened) / 1000));
  }

  /** Interactions are optional for a platform, so one that is refused is no failure. */
  logAnswer(question, right, response) {
    const { version } = this;
    const numeric = question.kind === "numeric";
    const letters = (indexes) =>
      indexes.map((index) => (index + 10).toString(36)).join(version.comma);
    const digits = (number) =>
      number.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 15 });
    const fields = [
      ["id", question.id],
      ["type", question.kind],
      version.when(new Date()),
      [
        "correct_responses.0.pattern",
        numeric ? version.pattern(question) : letters(question.right),
      ],
      ["weighting", 1],
      ["result", right ? "correct" : version.wrong],
      [version.response, numeric ? digits(response) : letters(response)],
    ];
    if (this.is2004) fields.push(["description", question.prompt.slice(0, 250)]);
    const index = Number(this.get("cmi.interactions._count")) || 0;
    for (const [name, value] of fields) this.set(`cmi.interactions.${index}.${name}`, value);
  }

  close() {
    if (this.closed) return;
    this.noteTime();
    this.succeeds(this.version.finish, "");
    this.closed = true;
  }
}
