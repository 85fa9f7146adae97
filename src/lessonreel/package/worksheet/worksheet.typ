// A sheet for each pupil.

#import "shared.typ": *
#show: document-of.with(data.title)
#set text(size: 10.5pt)

#let blank(width) = box(width: width, stroke: (bottom: rule), outset: (bottom: 2pt))

#let heading-of(index) = {
  grid(
    columns: (1fr, auto),
    column-gutter: 8mm,
    align: horizon,
    text(size: 17pt, weight: "bold", heading(data.title)),
    box(stroke: rule, radius: 3pt, inset: 6pt, strong(sheet-name(index))),
  )
  v(4mm)
  [#labels.pupil_name #blank(1fr) #h(6mm) #labels.date #blank(38mm)]
  v(2mm)
}

#let choice(each, several) = grid(
  columns: (auto, 1.1em, auto),
  column-gutter: 0.6em,
  box(width: 0.95em, height: 0.73em, place(horizon, rect(
    width: 0.95em,
    height: 0.95em,
    radius: if several { 1pt } else { 50% },
    stroke: 0.6pt + grey,
  ))),
  text(fill: grey, weight: "semibold", each.letter),
  rich(each.text),
  align: horizon,
)

#let response(variant) = context if variant.kind == "numeric" {
  let (before, after) = variant.unit
  v(4.5mm) // room for working
  align(right, grid(
    columns: 4,
    column-gutter: 1.5mm,
    align: bottom + left,
    text(fill: grey, variant.labels.answer),
    box(width: calc.max(3mm, measure(before).width), align(right, before)),
    blank(36mm),
    box(width: calc.max(14mm, measure(after).width), after.trim()),
  ))
} else if variant.kind == "choice" {
  if variant.several { text(fill: grey, variant.labels.choose_all) }
  let rows = variant.choices.map(each => choice(each, variant.several))
  block(above: 1.2em, stack(spacing: 0.95em, ..rows))
} else {
  for _ in range(3) { block(above: 8mm, below: 0pt, line(length: 100%, stroke: rule)) }
}

// A narrow picture stands beside its question, and a wide one goes between prompt and answer.
#let with-picture(prompt, picture, reply) = {
  let width = picture.width * 0.2mm
  let is-wide = width > 110mm
  let shown = align(center, image(
    picture.file,
    width: calc.min(width, if is-wide { 165mm } else { 80mm }),
    alt: picture.alt,
  ))
  if is-wide {
    prompt + shown + reply
  } else {
    grid(columns: (1fr, 80mm), column-gutter: 4mm, prompt + reply, shown)
  }
}

#let question(number, variant) = {
  let prompt = par(h(-9mm) + box(width: 9mm, strong[#number.]) + rich(variant.prompt))
  let reply = response(variant)
  block(
    width: 100%,
    above: 7mm,
    inset: (left: 9mm),
    breakable: variant.long,
    if variant.picture == none { prompt + reply } else { with-picture(prompt, variant.picture, reply) },
  )
}

#let pages-of(index) = {
  let page-of(mark) = query(mark).at(index).location().page()
  page-of(<end>) - page-of(<start>) + 1
}

#let is-long() = query(<end>).last().location().page() > data.sheets.len()

#show heading: it => it.body
#for (index, sheet) in data.sheets.enumerate() {
  set page(footer: context text(size: 8pt, fill: grey)[
    #data.title #h(1fr) #sheet-name(index) · #counter(page).display()
  ])
  counter(page).update(1)
  [#metadata(none)<start>]
  heading-of(index)
  for lesson in data.lessons {
    if data.lessons.len() > 1 {
      block(above: 9mm, sticky: true, text(size: 13pt, weight: "bold", lesson.title))
    }
    for at in lesson.questions { question(at + 1, data.variants.at(at).at(sheet.at(at))) }
  }
  [#metadata(none)<end>]
  // Printed on both sides, no piece of paper may be shared by two pupils.
  context if calc.odd(pages-of(index)) and is-long() {
    pagebreak()
    hide[.]
  }
}
