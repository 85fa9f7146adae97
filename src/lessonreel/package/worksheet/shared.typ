// What the worksheet and its key share. `data` is made in __init__.py.

#let data = json(bytes(sys.inputs.data))
#let labels = data.labels
#let grey = luma(90)
#let rule = 0.5pt + luma(140)

#let sheet-name(index) = labels.sheet_number.replace("{number}", str(index + 1))

// Only a formula is evaluated, and the build has escaped all of the author's text in it.
#let rich(spans) = for span in spans {
  if span.typst != "" {
    // Fractions keep their full size, since they are often what the question is about.
    eval("display(" + span.typst + ")", mode: "math")
  } else if span.style == "bold" {
    strong(span.text)
  } else if span.style == "italic" {
    emph(span.text)
  } else if span.style == "code" {
    text(font: "JetBrains Mono", size: 0.92em, features: (calt: 0), span.text)
  } else {
    span.text
  }
}

#let document-of(title, body) = {
  set document(title: title, date: none)
  set page(paper: "a4", margin: (x: 18mm, top: 18mm, bottom: 20mm), fill: white)
  set text(font: ("Inter", "New Computer Modern Math"), lang: data.language)
  show math.equation: set text(font: ("New Computer Modern Math", "Inter"), size: 1.14em)
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}
