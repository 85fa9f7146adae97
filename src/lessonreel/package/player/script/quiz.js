// A question's card. It is "asking", then "missed", with the answer held back for another try, or
// "solved". Each part of the card names the states that show it, in `data-in`.

const VERDICTS = { [RIGHT]: "right", [WRONG]: "wrong", [MENDED]: "mended", [SKIPPED]: "skipped" };
const verdict = (result) => LABELS[VERDICTS[result]] ?? "";
const GLANCE = 1000; // milliseconds after a verdict in which Enter is taken for a double press

class QuestionCard {
  /**
   * `variant` is what the form asks: the question itself, or one of its variants. `on` has
   * `answer(attempt)`, which says if it was the first try, `another()`, `change()` and `leave()`.
   */
  constructor(form, question, variant, on) {
    Object.assign(this, { form, question, variant, on, inputs: $$("input", form) });
    const actions = {
      ".skip": () => {
        on.answer({ result: SKIPPED });
        on.leave();
      },
      ".again": () => this.tryAgain(),
      ".another": on.another,
      ".solve": () => this.show("solved"),
      ".continue": on.leave,
    };
    for (const [selector, action] of Object.entries(actions)) {
      // The second half of a double click lands on whatever has replaced the first button.
      for (const button of $$(selector, form))
        button.addEventListener("click", ({ detail }) => detail < 2 && action());
    }
    form.addEventListener("keydown", (event) => {
      const isHasty = event.repeat || Date.now() - this.judgedAt < GLANCE;
      if (event.key === "Enter" && isHasty) event.preventDefault();
      else this.judgedAt = 0;
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
  }

  /** The typed text, or the codes of the chosen choices. */
  get given() {
    if (this.question.kind === "numeric") return this.inputs[0].value;
    return this.inputs.flatMap((input) => (input.checked ? input.value : [])).join(" ");
  }

  set given(text) {
    for (const input of this.inputs) {
      if (this.question.kind === "numeric") input.value = text;
      else input.checked = text.split(" ").includes(input.value);
    }
  }

  /** Gives what `gradeNumber` does. A choice `matches` its own feedback. */
  grade() {
    const { variant } = this;
    if (variant.kind === "open") return {};
    if (variant.kind === "numeric") return gradeNumber(this.given, variant);
    const response = this.inputs.flatMap((input, index) => (input.checked ? index : []));
    if (!response.length) return { advice: LABELS.choose_first };
    return { response, right: `${response}` === `${variant.right}`, matches: response };
  }

  check() {
    const isOpen = this.question.kind === "open";
    const graded = this.grade();
    $("#retry", this.form).textContent = graded.advice ?? "";
    if (graded.advice) return this.bringIntoView("#retry");
    const result = isOpen ? SEEN : graded.right ? RIGHT : WRONG;
    const isFirst = this.on.answer({ result, response: graded.response, given: this.given });
    $(".counted", this.form).textContent = isFirst || isOpen ? "" : LABELS.first_try_counts;
    this.judgedAt = Date.now();
    this.judge(result);
  }

  /** Shows an earlier try. An answer that has since become right is left out. */
  recall(result, given) {
    this.given = given;
    if (this.grade().right) this.given = "";
    this.judge(result);
  }

  judge(result) {
    this.form.dataset.result = result;
    $(".verdict", this.form).textContent = verdict(result);
    this.show(result === WRONG ? "missed" : "solved");
  }

  tryAgain() {
    delete this.form.dataset.result;
    // After a miss, a typed answer stays to be corrected.
    if (this.state === "solved" || this.question.kind !== "numeric") this.given = "";
    this.show("asking");
    if (this.question.kind === "numeric") this.inputs[0].select();
  }

  show(state) {
    const { form, variant } = this;
    this.state = form.dataset.state = state;
    for (const part of $$("[data-in]", form)) part.hidden = !part.dataset.in.includes(state);
    const { matches = [] } = this.grade();
    for (const part of $$("[data-matches]", form))
      part.hidden = !matches.includes(Number(part.dataset.matches));
    $("#feedback", form).hidden ||= !$("#feedback", form).textContent.trim();
    const fields = $("fieldset", form);
    fields.disabled = state !== "asking";
    fields.hidden = fields.disabled && variant.kind !== "choice" && !this.given;
    $$(".choice", form).forEach((choice, index) => {
      choice.classList.toggle("right", state === "solved" && variant.right.includes(index));
    });
    this.on.change();
    this.focus();
  }

  focus() {
    const first = "fieldset:enabled input, .actions:not([hidden]) .button";
    $(first, this.form).focus({ preventScroll: true });
    this.bringIntoView(this.state === "asking" ? ".eyebrow" : "#feedback");
  }

  /** A long card scrolls under its buttons, so it goes to its end first, and then back. */
  bringIntoView(selector) {
    $("#card").scrollTop = $("#card").scrollHeight;
    for (const part of [$(selector, this.form), $("#stage")])
      part.scrollIntoView({ block: "nearest" });
  }
}

/** Endless numbers from 1 to `count`, each once in every round, in an order picked by chance. */
function* variantsInTurn(count) {
  const order = Array.from({ length: count }, (_, index) => [Math.random(), index + 1]);
  order.sort(([a], [b]) => a - b);
  for (;;) for (const [, number] of order) yield number;
}
