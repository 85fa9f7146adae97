// The keys. They act on the video, unless the learner is typing or has tabbed to a control.

function listenToKeys(player) {
  const skip = (seconds) => () => player.seek(player.playback.time + seconds);
  const click = (selector) => () => $(selector).click();
  const actions = {
    " ": () => player.toggle(),
    k: () => player.toggle(),
    arrowleft: skip(-5),
    arrowright: skip(5),
    j: skip(-10),
    l: skip(10),
    m: click("#mute"),
    c: click("#captions"),
    f: click("#fullscreen"),
    "/": click("#open-search"),
  };
  let tabbed = true;
  addEventListener("pointerdown", () => (tabbed = false));

  const onKey = (event) => {
    const { target } = event;
    const key = event.key.toLowerCase();
    if (key === "tab") tabbed = true;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest(".question, dialog") || (key === " " && target.closest(".card"))) return;
    if (tabbed && target.closest(key === " " ? "button, select, [role=button]" : "select")) return;
    const isStray = !tabbed && /^arrow(up|down)$/.test(key) && target.closest(".controls");
    if (!actions[key] && !isStray) return;
    event.preventDefault();
    if (!tabbed) target.blur(); // a control that was clicked has done its job
    actions[key]?.();
  };
  document.addEventListener("keydown", onKey, { capture: true });
}
