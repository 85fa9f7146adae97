// The answers to each sheet, with their explanations.

#import "shared.typ": *
#let title = labels.key_title.replace("{title}", data.title)
#show: document-of.with(title)
#set text(size: 9pt)
#set page(footer: context text(size: 8pt, fill: grey)[#title #h(1fr) #counter(page).display()])

#let answer(variant) = if variant.kind == "numeric" {
  strong(rich(variant.answer))
  if variant.tolerance != "" { text(fill: grey)[ (± #variant.tolerance)] }
} else if variant.kind == "choice" {
  let right = variant.choices.filter(each => each.right)
  right.map(each => [#strong(each.letter) #h(0.3em) #rich(each.text)]).join(linebreak())
} else {
  [—]
}

#text(size: 17pt, weight: "bold", title)

#text(fill: grey, labels.key_marking)

#for (index, sheet) in data.sheets.enumerate() {
  let rows = sheet.enumerate().map(((at, picked)) => {
    let variant = data.variants.at(at).at(picked)
    (text(fill: grey)[#(at + 1).], answer(variant), text(fill: grey, rich(variant.explanation)))
  })
  // A short key stays on one page; a long one repeats its sheet's name on each.
  block(breakable: sheet.len() > 20, above: 7mm, table(
    columns: (9mm, 2fr, 3fr),
    align: horizon,
    inset: (x: 1.5mm, y: 1.5mm),
    stroke: (x: none, y: 0.4pt + luma(205)),
    table.header(table.cell(colspan: 3, fill: luma(235), strong(sheet-name(index)))),
    ..rows.flatten(),
  ))
}
