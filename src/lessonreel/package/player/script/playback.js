// The video element: it keeps its place through a failed request, and says when it is waiting.

const PATIENCE = 400; // milliseconds of waiting before the sign shows, so that it does not flash

class Playback {
  constructor(video) {
    this.video = video;
    const loading = ["loadstart", "loadedmetadata", "suspend", "canplay", "error"];
    for (const event of [...loading, "play", "pause", "waiting", "playing", "seeking", "seeked"])
      video.addEventListener(event, () => this.showSigns());
    video.addEventListener("timeupdate", () => (this.lastTime = this.time));
    video.addEventListener("error", () => video.pause());
  }

  load(media, time) {
    this.media = media;
    Object.assign(this.video, { poster: `${media}.png`, src: `${media}.mp4` });
    this.lastTime = time;
    if (time) this.video.currentTime = time;
    this.showSigns();
  }

  get isLoaded() {
    return this.video.readyState > 0 && !this.video.error;
  }

  get time() {
    return this.isLoaded ? this.video.currentTime : this.lastTime;
  }

  seek(time) {
    const { seekable } = this.video;
    // From a server that cannot send part of a file, any seek would go back to the start.
    if (this.isLoaded && !(seekable.length && seekable.end(0) > 0)) return;
    this.video.currentTime = this.lastTime = time;
  }

  play() {
    if (this.video.error) this.load(this.media, this.lastTime);
    this.video.play().catch(() => {}); // a pause that comes first rejects the promise
  }

  showSigns() {
    const { error, paused, readyState, networkState, seeking } = this.video;
    // A phone that saves data loads nothing until Play is pressed, which is no wait.
    const opens = !readyState && networkState === HTMLMediaElement.NETWORK_LOADING;
    const waits = opens || seeking || (!paused && readyState < HTMLMediaElement.HAVE_FUTURE_DATA);
    $("#failed").hidden = !error;
    if (waits && !error) {
      this.timer ??= setTimeout(() => ($("#loading").hidden = false), PATIENCE);
    } else {
      clearTimeout(this.timer);
      this.timer = null;
      $("#loading").hidden = true;
    }
  }
}
