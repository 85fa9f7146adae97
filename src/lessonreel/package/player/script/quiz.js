// A question's card: it takes an answer, grades it and explains.

const VERDICTS = {
  [RIGHT]: LABELS.right,
  [WRONG]: LABELS.wrong,
  [SKIPPED]: LABELS.skipped,
  [SEEN]: "",
};

class QuestionCard {
  /** `on` has `answer(result, response)`, `resume()`, and `jump(time)`. */
  constructor(form, question, on) {
    this.form = form;
    this.question = question;
    const settle = (result, response) => {
      on.answer(result, response);
      this.explain(result);
      this.focus();
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (question.kind === "open") return settle(SEEN);
      const graded = this.grade();
      if (graded) settle(graded.right ? RIGHT : WRONG, graded.response);
      else $("#retry", form).textContent = this.advice();
    });
    $(".skip", form)?.addEventListener("click", () => settle(SKIPPED));
    $(".continue", form).addEventListener("click", on.resume);
    $(".jump", form).addEventListener("click", () => on.jump(this.wanted));
  }

  /** `time` is where the learner was heading when the question came in the way. */
  offerJump(time) {
    this.wanted = time;
    const textContent = filled(LABELS.go_on_to, { time: clock(time) });
    Object.assign($(".jump", this.form), { hidden: false, textContent });
  }

  grade() {
    if (this.question.kind === "numeric")
      return gradeNumber($("input", this.form).value, this.question);
    const response = $$("input:checked", this.form).map((input) => Number(input.value));
    return response.length ? { response, right: `${response}` === `${this.question.right}` } : null;
  }

  advice() {
    const { kind, unit } = this.question;
    if (kind !== "numeric") return LABELS.choose_first;
    return unit ? filled(LABELS.type_number_in, { unit }) : LABELS.type_number;
  }

  explain(result) {
    const { form, question } = this;
    form.dataset.result = result;
    $("fieldset", form).disabled = true;
    // When a question is opened again, its result is known but not what was typed.
    $("fieldset", form).hidden = question.kind !== "choice" && !$("input", form)?.value;
    $$(".choice", form).forEach((choice, index) => {
      choice.classList.toggle("right", question.right.includes(index));
    });
    $("#retry", form).textContent = "";
    $(".verdict", form).textContent = VERDICTS[result];
    $("#feedback", form).hidden = !$("#feedback", form).textContent.trim();
    $(".before", form).hidden = true;
    $(".after", form).hidden = false;
  }

  focus() {
    const first = this.form.dataset.result ? ".continue" : "input, [type=submit]";
    $(first, this.form).focus();
  }
}
