// Searches the titles, chapters and sentences of every lesson.

const MOST_FOUND = 60;

/** Case and accents do not matter. */
function searchable(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}

class Search {
  /** `go(lesson, time)` takes the learner to what was found. */
  constructor(course, progress, go) {
    Object.assign(this, { course, progress, go, dialog: $("#search") });
    const input = $("input", this.dialog);
    $("#open-search").addEventListener("click", () => {
      this.show(input.value);
      this.dialog.showModal();
      input.select();
    });
    $(".tool", this.dialog).addEventListener("click", () => this.dialog.close());
    input.addEventListener("input", () => this.show(input.value));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.dialog.close();
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      $("#found .row")?.click();
    });
  }

  placesIn(lesson) {
    const parts = $(`#parts-${lesson.name}`).content;
    const chapters = $$(".row:not([data-question]) .label", parts);
    const sources = [...chapters, ...$$(".sentences [data-time]", parts)];
    if (!chapters.some((chapter) => chapter.textContent === lesson.title))
      sources.unshift(element("span", {}, lesson.title));
    const places = sources.map((source) => {
      const time = Number(source.closest("[data-time]")?.dataset.time ?? 0);
      return { lesson, source, time, text: searchable(source.textContent) };
    });
    return places.sort((one, other) => one.time - other.time);
  }

  find(words) {
    this.places ??= this.course.lessons.flatMap((lesson) => this.placesIn(lesson));
    return this.places.filter(({ lesson, source, text }) => {
      const isOut = (number) => this.progress.answered(lesson.questions[number]);
      return words.every((word) => text.includes(word)) && !isSpoiler(source, isOut);
    });
  }

  show(query) {
    const words = searchable(query).split(/\s+/).filter(Boolean);
    const found = words.length ? this.find(words) : [];
    const rows = found.slice(0, MOST_FOUND).flatMap((place, index) => {
      const isFirst = place.lesson !== found[index - 1]?.lesson;
      return [...(isFirst ? [element("h3", {}, place.lesson.title)] : []), this.row(place)];
    });
    $("#found").replaceChildren(...rows);
    const label = found.length > MOST_FOUND ? LABELS.found_more : LABELS.found;
    const count = filled(label, { count: found.length, shown: MOST_FOUND });
    const none = words.length ? LABELS.nothing_found : "";
    $(".hint", this.dialog).textContent = found.length ? count : none;
  }

  row({ lesson, source, time }) {
    const onclick = () => {
      this.dialog.close();
      this.go(lesson, time);
    };
    const label = element("span", { className: "label" }, ...source.cloneNode(true).childNodes);
    const when = element("span", { className: "time" }, clock(time));
    return element("button", { className: "row", type: "button", onclick }, label, when);
  }
}
