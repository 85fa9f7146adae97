// Everything that shows where the learner stands: the lists, the header and the closing card.

function showStanding(course, lesson, progress) {
  const { finished, lessons, right, graded, answered } = progress.standing();
  const score = answered ? ` · ${filled(LABELS.score, { right, count: graded })}` : "";
  $("#standing").textContent = filled(LABELS.lessons_done, { finished, count: lessons }) + score;
  $$("#lessons a").forEach((link, index) => {
    const done = progress.finished(course.lessons[index]);
    link.dataset.result = done ? RIGHT : "";
    $(".badge", link).textContent = done ? "✓" : index + 1;
    $(".state", link).textContent = done ? LABELS.done : "";
    if (course.lessons[index] === lesson) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  });
  $$("#outline [data-question]").forEach((row, index) => {
    const result = progress.result(lesson.questions[index]) ?? "";
    row.dataset.result = $$(".question-mark")[index].dataset.result = result;
    $(".badge", row).textContent = { [RIGHT]: "✓", [WRONG]: "✕", [SKIPPED]: "–" }[result] ?? "?";
    $(".state", row).textContent = result === SEEN ? LABELS.seen : (VERDICTS[result] ?? "");
  });
}

function endingCard(course, lesson, progress, watchAgain) {
  const card = $("#ending").content.firstElementChild.cloneNode(true);
  const left = course.lessons.find((each) => !progress.finished(each));
  const next = course.lessons[course.lessons.indexOf(lesson) + 1] ?? left;
  const graded = next ? progress.gradedIn(lesson) : progress.graded;
  const score = { right: progress.countRight(graded), count: graded.length };
  if (!next && course.lessons.length > 1) $("h2", card).textContent = LABELS.course_complete;
  $(".summary", card).textContent = graded.length ? filled(LABELS.final_score, score) : "";
  if (next) {
    const text = filled(LABELS.next_lesson, { title: next.title });
    Object.assign($(".next", card), { href: `#${next.name}`, text });
  } else $(".next", card).remove();
  $(".again", card).addEventListener("click", watchAgain);
  return card;
}
