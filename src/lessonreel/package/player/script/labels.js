// The words of the page. It starts in the course's language, and takes on that of each lesson.

const LANGUAGES = JSON.parse($("#labels").textContent);
const LABELS = { ...LANGUAGES[document.documentElement.lang] };

/** An element names the label of its text in `data-label`, and of its name in `data-named`. */
function useLanguage(tag) {
  document.documentElement.lang = tag;
  Object.assign(LABELS, LANGUAGES[tag]);
  for (const root of [document, $("#ending").content])
    for (const each of $$("[data-label]", root)) each.textContent = LABELS[each.dataset.label];
  for (const each of $$("[data-named]")) each.setAttribute("aria-label", LABELS[each.dataset.named]);
  $("#search input").placeholder = LABELS.search;
}

/** Fills in a label's names in braces: `filled(LABELS.next_lesson, { title })`. */
function filled(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
