// The bar under the video, and the keys.

class Controls {
  /** `player` has the video, `seek(time)` and `toggle()`. */
  constructor(player) {
    const { video } = player;
    this.video = video;
    for (const element of [video, $("#play")])
      element.addEventListener("click", () => player.toggle());
    for (const event of ["play", "pause", "emptied", "volumechange"]) {
      video.addEventListener(event, () => this.showState());
    }
    $("#seek").addEventListener("input", ({ target }) => player.seek(Number(target.value)));
    $("#mute").addEventListener("click", () => (video.muted = !video.muted));
    $("#fullscreen").addEventListener("click", () => this.toggleFullscreen());
    $("#speed").value = remembered.get("speed") ?? "1";
    $("#speed").addEventListener("change", () => this.applySpeed());
    this.applySpeed();
    document.addEventListener("keydown", (event) => this.onKey(event, player));
  }

  applySpeed() {
    const speed = Number($("#speed").value) || 1;
    this.video.defaultPlaybackRate = this.video.playbackRate = speed;
    remembered.set("speed", speed);
  }

  toggleFullscreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) $("#stage").requestFullscreen();
    else this.video.webkitEnterFullscreen?.(); // an iPhone enlarges only the video
  }

  onKey(event, player) {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (target.closest("#card, select") || (key === " " && target.closest("button, a"))) return;
    const skip = (seconds) => () => player.seek(this.video.currentTime + seconds);
    const action = {
      " ": () => player.toggle(),
      k: () => player.toggle(),
      ArrowLeft: skip(-5),
      ArrowRight: skip(5),
      j: skip(-10),
      l: skip(10),
      m: () => $("#mute").click(),
      c: () => $("#captions").click(),
      f: () => this.toggleFullscreen(),
    }[key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  load(lesson) {
    this.duration = $("#seek").max = lesson.duration;
    const marks = $$("#outline [data-time]").map(({ dataset }) => {
      const mark = document.createElement("span");
      mark.className = dataset.question ? "question-mark" : "chapter-mark";
      mark.style.left = `${(100 * dataset.time) / lesson.duration}%`;
      return mark;
    });
    $("#marks").replaceChildren(...marks);
  }

  showTime(time) {
    $("#seek").value = time;
    const times = { time: clock(time), duration: clock(this.duration) };
    $("#seek").setAttribute("aria-valuetext", filled(LABELS.time_of, times));
    $("#marks").style.setProperty("--played", `${(100 * time) / this.duration}%`);
    $("#time").textContent = `${clock(time)} / ${clock(this.duration)}`;
  }

  showState() {
    const { paused, muted } = this.video;
    $("#play").setAttribute("aria-label", paused ? LABELS.play : LABELS.pause);
    $("#play use").setAttribute("href", paused ? "#icon-play" : "#icon-pause");
    $("#mute").setAttribute("aria-pressed", muted);
    $("#mute use").setAttribute("href", muted ? "#icon-muted" : "#icon-sound");
    if (!paused) $("#start").hidden = true;
  }
}
