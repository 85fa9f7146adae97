// Everything that shows where the learner stands: the lists, the header and the closing card.

const BADGES = { [RIGHT]: "✓", [MENDED]: "✓", [SEEN]: "✓", [WRONG]: "✕", [SKIPPED]: "–" };

/** Questions that are still to come are never counted against the learner. */
function scoreText({ right, answered, graded }) {
  const label = answered < graded ? LABELS.score_so_far : LABELS.score;
  return answered ? filled(label, { right, count: answered }) : "";
}

function showStanding(course, lesson, progress) {
  const standing = progress.standing();
  const done = filled(LABELS.lessons_done, { ...standing, count: standing.lessons });
  $("#standing").textContent = [done, scoreText(standing)].filter(Boolean).join(" · ");
  $$("#lessons a").forEach((link, index) => {
    const each = course.lessons[index];
    const isDone = progress.finished(each);
    link.dataset.result = isDone ? RIGHT : "";
    $(".badge", link).textContent = isDone ? "✓" : index + 1;
    $(".state", link).textContent = isDone ? LABELS.done : "";
    $(".score", link).textContent = scoreText(progress.score(each.questions));
    if (each === lesson) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  });
  $$("#outline [data-question]").forEach((row, index) => {
    const result = progress.result(lesson.questions[index]) ?? "";
    row.dataset.result = $$(".question-mark")[index].dataset.result = result;
    $(".badge", row).textContent = BADGES[result] ?? "?";
    $(".state", row).textContent = result === SEEN ? LABELS.seen : verdict(result);
  });
}

/** `on` has `review(questions)` and `watchAgain()`. The first button that stays is the main one. */
function endingCard(course, lesson, progress, on) {
  const card = $("#ending").content.firstElementChild.cloneNode(true);
  const { lessons } = course;
  const next = lessons[lessons.indexOf(lesson) + 1] ?? progress.unfinishedAfter(lesson);
  const left = lesson.questions.filter((question) => !progress.answered(question));
  const missed = lesson.questions.filter((question) => progress.result(question) === WRONG);
  const endsCourse = progress.finished(lesson) && !next && lessons.length > 1;
  const complete = endsCourse ? LABELS.course_complete : LABELS.lesson_complete;
  $("h2", card).textContent = progress.finished(lesson) ? complete : LABELS.end_of_video;

  const { right, answered } = progress.score(endsCourse ? progress.questions : lesson.questions);
  $(".summary", card).textContent = [
    answered ? filled(LABELS.final_score, { right, count: answered }) : "",
    left.length ? filled(LABELS.questions_left, { count: left.length }) : "",
  ].filter(Boolean).join("\n");

  const [review, link, again] = $$(".button", card);
  const goOn = left.some((each) => each.video) ? LABELS.answer_the_rest : LABELS.start_practice;
  review.textContent = left.length ? goOn : LABELS.retry_missed;
  review.addEventListener("click", () => on.review(left.length ? left : missed));
  again.addEventListener("click", on.watchAgain);
  if (!left.length) link.after(review);
  if (!left.length && !missed.length) review.remove();
  if (!next) link.remove();
  else Object.assign(link, { href: `#${next.name}`, text: filled(LABELS.next_lesson, next) });
  return card;
}
