// Small helpers that the other files share.

const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function clock(seconds) {
  const whole = Math.floor(seconds);
  const two = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/** Marks the last of the elements whose `data-time` has come. Returns it if that is news. */
function markCurrent(elements, time) {
  const current = elements.findLast((element) => Number(element.dataset.time) <= time + 0.05);
  if (current?.hasAttribute("aria-current")) return null;
  for (const element of elements) element.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  return current;
}

function showTrouble(message) {
  $("#trouble").textContent = message;
}

/** The browser's storage, which throws in private windows and sandboxed frames. */
const remembered = {
  get(name) {
    try {
      return localStorage.getItem(`lessonreel:${name}`);
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(`lessonreel:${name}`, value);
      return true;
    } catch {
      return false;
    }
  },
};
