// Starts the page, and saves when the learner leaves it.

function chooseTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = remembered.get("theme") ?? system;
  $("#theme").addEventListener("click", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    remembered.set("theme", root.dataset.theme);
  });
}

function start() {
  const course = JSON.parse($("#course").textContent);
  const platform = course.scorm && ScormRecord.open(course.scorm);
  if (course.scorm && !platform) showTrouble(LABELS.no_platform);
  const record = platform || new BrowserRecord(course);
  const player = new Player(course, new Progress(course, record));
  const linked = () => course.lessons.find((lesson) => `#${lesson.name}` === location.hash);
  chooseTheme();
  player.open(linked() ?? player.progress.lastLesson());
  addEventListener("hashchange", () => {
    if (!linked()) return;
    player.open(linked());
    $("#title").focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  document.addEventListener("visibilitychange", () => document.hidden && player.save());
  addEventListener("pagehide", () => {
    player.save();
    record.close();
  });
  // A page restored from the browser's cache has already ended its session with the platform.
  addEventListener("pageshow", (event) => event.persisted && platform && location.reload());
  history.replaceState(null, "", `#${player.lesson.name}`);
}

start();
