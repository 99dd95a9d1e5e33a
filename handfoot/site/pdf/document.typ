// Lays a printed item out on its pages, and fails rather than let anything overflow.

#import "parts.typ": *

#let is-card = doc.shape.starts-with("card")
#let (card-width, card-height, card-margin) = (3in, 5in, 0.2in)
#let (width, height) = if doc.shape == "card" { (card-width, card-height) } else {
  let size = (letter: (8.5in, 11in), a4: (210mm, 297mm)).at(doc.paper)
  if doc.shape == "landscape" { size.rev() } else { size }
}
#let margin = if is-card { card-margin } else { 0.45in }
#let room = {
  let (across, down) = if is-card { (card-width, card-height) } else { (width, height) }
  (width: across - 2 * margin, height: down - 2 * margin)
}

#set document(title: doc.title + ": " + doc.subtitle, date: none)
#set page(width: width, height: height, margin: if doc.shape == "cards" { 0pt } else { margin })
#set text(font: ("Table Sans", "Libertinus Serif"), size: doc.sizes.first() * 1pt, top-edge: 0.8em, bottom-edge: -0.2em, lang: "en")
#set par(leading: 0.15em, spacing: 0.35em)
#set list(spacing: 0.28em, body-indent: 0.4em)
#set enum(spacing: 0.28em, body-indent: 0.4em)
#show heading.where(level: 1): it => block(
  width: 100%,
  stroke: (bottom: 0.7pt),
  inset: (bottom: 0.12em),
  above: 0.8em,
  below: 0.25em,
  sticky: true,
  text(font: display, weight: 400, size: if doc.flow_columns > 1 { 1em } else { 0.8em }, it.body),
)
#show heading.where(level: 2): it => block(below: 0.2em, sticky: true, text(size: 0.9em, it.body))

#let side-at(size, side) = {
  set text(size: size * 1pt)
  masthead(is-card)
  grid(columns: (1fr,) * side.len(), column-gutter: 0.28in, ..side.map(column => column.map(section).join()))
  if doc.key != "" { block(above: 0.6em, doc.key) }
}

#let cut-out(face) = {
  let (left, top) = (width / 2 - card-width, height / 2 - card-height)
  for column in range(3) {
    for y in (top - 0.22in, top + 2 * card-height + 0.04in) {
      place(dx: left + column * card-width, dy: y, line(angle: 90deg, length: 0.18in, stroke: 0.5pt))
    }
  }
  for row in range(3) {
    for x in (left - 0.3in, left + 2 * card-width + 0.05in) {
      place(dx: x, dy: top + row * card-height, line(length: 0.25in, stroke: 0.5pt))
    }
  }
  let each = block(width: card-width, height: card-height, inset: card-margin, face)
  place(dx: left, dy: top, grid(columns: 2, each, each, each, each))
}

#if doc.most_pages == 0 {
  context {
    let fits(size) = doc.sides.all(side => measure(side-at(size, side), width: room.width).height <= room.height)
    let size = doc.sizes.find(fits)
    assert(size != none, message: "does not fit")
    let faces = doc.sides.map(side => side-at(size, side))
    (if doc.shape == "cards" { faces.map(cut-out) } else { faces }).join(pagebreak())
  }
} else {
  set page(
    margin: (bottom: margin + 0.25in, rest: margin),
    footer: context [#doc.key #h(1fr) #counter(page).display("1 of 1", both: true)],
  )
  masthead(false)
  columns(doc.flow_columns, gutter: 0.3in, doc.sides.first().first().map(section).join())
  context assert(counter(page).final().first() <= doc.most_pages, message: "does not fit")
}
