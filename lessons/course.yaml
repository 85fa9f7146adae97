title: How a model learns
description: >-
  Five short lessons that go from a rule for delivery costs to a model trained from scratch.
  They need school algebra and no calculus.
theme:
  base: dark
  colors:
    x: blue
    w: orange
    b: pink
    y: green
    y_hat: yellow
    prediction: yellow
    error: red
    loss: purple
    L: purple
    absolute error: red
    squared error: purple
    r: green
    r_bar: green
    gradient: "#A3E635"
    rate: text
    true cost: green
    starting charge: pink
    flat fee: grey
    score: yellow
    threshold: pink
    suspicious: blue
    w_suspicious: orange
    known: blue
    w_known: orange
    link: blue
    w_link: orange
