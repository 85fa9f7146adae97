// The words of the page, which it is given in the course's language.

const LABELS = JSON.parse($("#labels").textContent);

/** Fills in a label's names in braces: `filled(LABELS.next_lesson, { title })`. */
function filled(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
