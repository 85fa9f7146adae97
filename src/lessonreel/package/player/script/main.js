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
  const progress = new Progress(course, record);
  const player = new Player(course, progress);
  // The address names no lesson until one is chosen, so that a bookmark resumes the course.
  const resumed = progress.lessonToResume();
  const linked = () => course.lessons.find(({ name }) => `#${name}` === location.hash) ?? resumed;
  const visit = (lesson) => {
    if (lesson !== player.lesson) {
      player.open(lesson);
      progress.read();
      progress.moveTo(lesson, progress.position(lesson));
    }
    $("#title").focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  chooseTheme();
  listenToKeys(player);
  new Search(course, progress, (lesson, time) => {
    if (lesson !== player.lesson) history.pushState(null, "", `#${lesson.name}`);
    visit(lesson);
    player.seek(time);
  });
  player.open(linked());
  if (progress.leftAtEnd(player.lesson)) player.onEnd();
  addEventListener("hashchange", () => visit(linked()));
  addEventListener("storage", () => {
    progress.read();
    player.refresh();
  });
  document.addEventListener("visibilitychange", () => document.hidden && player.save());
  addEventListener("pagehide", () => {
    player.save();
    record.close();
  });
  // A page restored from the browser's cache has already ended its session with the platform.
  addEventListener("pageshow", (event) => event.persisted && platform && location.reload());
}

start();
