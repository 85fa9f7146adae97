// The bar under the video.

class Controls {
  constructor(player) {
    const { video } = player;
    this.video = video;
    for (const target of [video, $("#play"), $("#failed button")])
      target.addEventListener("click", () => player.toggle());
    for (const event of ["play", "pause", "emptied", "volumechange"]) {
      video.addEventListener(event, () => this.showState());
    }
    // A drag passes over questions, and asks one only if it ends there.
    $("#seek").addEventListener("input", ({ target }) => {
      this.dragged = Number(target.value);
      if (!player.questionAt(this.dragged)) player.seek(this.dragged);
    });
    for (const event of ["change", "pointerup"]) {
      $("#seek").addEventListener(event, () => {
        const time = this.dragged;
        this.dragged = undefined;
        if (player.questionAt(time)) player.seek(time);
      });
    }
    $("#mute").addEventListener("click", () => (video.muted = !video.muted));
    $("#fullscreen").addEventListener("click", () => this.toggleFullscreen());
    $("#speed").value = remembered.get("speed") ?? "1";
    $("#speed").addEventListener("change", () => this.applySpeed());
    this.applySpeed();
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

  load(lesson) {
    this.duration = $("#seek").max = lesson.duration;
    const marks = $$("#outline [data-time]").map(({ dataset }) => {
      const className = dataset.question ? "question-mark" : "chapter-mark";
      const mark = element("span", { className });
      mark.style.left = `${(100 * dataset.time) / lesson.duration}%`;
      return mark;
    });
    $("#marks").replaceChildren(...marks);
  }

  showTime(time) {
    $("#seek").value = this.dragged ?? time;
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
