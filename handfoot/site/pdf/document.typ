// Lays a printed item out on its pages. What does not fit goes on to more of them.

#import "style.typ": *
#import "parts.typ": key, masthead, title
#import "cards.typ": picture
#import "fitting.typ": *

#let input = json(bytes(sys.inputs.document))
#let paper = (letter: (width: 8.5in, height: 11in), a4: (width: 210mm, height: 297mm)).at(input.paper)
#let card = (width: 3in, height: 5in)
#let (page-margin, card-margin, flap) = (0.45in, 0.2in, paper.height / 2 - 4.8in)
#let inside(size, margin) = (width: size.width - 2 * margin, height: size.height - 2 * margin)
// Lines are as long on either paper, so that Typst can reuse what it measured for one when it sets the other.
#let line-length = 7.5in

// A code that holds a long link would crowd out a card's own words.
#let small-qr = if input.qr.match(regex("viewBox=\"0 0 ([2-5]\d) ")) == none { "" } else { input.qr }
#let is-card(doc) = doc.shape.starts-with("card")
#let least(doc, size) = calc.min(size, 1pt * if is-card(doc) { 9 } else { calc.max(doc.run_on_size, 11) })
#let foot(doc, size) = if doc.key != () { sized(least(doc, size), key(doc)) }
#let sizes(doc) = doc.sizes.map(size => size * 1pt)

#let head(doc, size, is-first) = if is-card(doc) {
  masthead(doc, if is-first { small-qr } else { "" }, least(doc, size), is-small: true)
} else if doc.shape == "tent" {
  sized(least(doc, size), {
    text(font: display, fill: green, size: 1.4em, breakable(doc.name))
    h(0.8em) + breakable(doc.heading) + h(1fr) + " " + box(text(fill: quiet, "Hand and Foot · " + doc.title))
  })
} else { masthead(doc, if is-first { input.qr } else { "" }, least(doc, size)) }

#let fitted-faces(doc, room) = {
  let ways = (doc.sides,)
  if doc.sides.len() == 2 and doc.sides.last().first().may_move_up {
    let (front, (moved, ..back)) = doc.sides
    ways.push((front + (moved,), back))
  }
  let faces(sides, size) = sides
    .enumerate()
    .map(((n, side)) => {
      plan-face(head(doc, size, n == 0), side, foot(doc, size), room.width, size)
    })
  fitted(sizes(doc), size => ways.map(sides => faces(sides, size)).sorted(key: tallest).first(), room.height)
}

#let small-faces(doc, room) = {
  let (faces, size) = (fitted-faces(doc, room), doc.run_on_size * 1pt)
  let face-of(bands) = plan-face(head(doc, size, false), bands, foot(doc, size), room.width, size)
  if faces == none { faces = packed(doc.sides.join(), face-of, room.height) }
  faces.map(face => set-face(face, room))
}

#let pages(doc, sheet, room) = context {
  let margin = (x: (sheet.width - room.width) / 2, y: (sheet.height - room.height) / 2)
  let faces = fitted-faces(doc, room)
  if faces != none {
    for face in faces { page(..sheet, margin: margin, set-face(face, room)) }
  } else {
    let (size, start) = (doc.run_on_size * 1pt, here())
    let footer(number) = sized(least(doc, size), {
      // A later side may have no masthead, and must still say whose it is.
      if number > 1 { block(text(fill: quiet, breakable(doc.name) + " · " + doc.title)) }
      grid(
        columns: (1fr, auto),
        column-gutter: 1em,
        align: bottom,
        key(doc), text(fill: quiet)[Side #number],
      )
    })
    let below = height-of(footer(99), room.width) + size / 2
    set page(..sheet, margin: (x: margin.x, top: margin.y, bottom: margin.y + below), footer-descent: size / 2)
    set page(footer: context align(top, footer(here().page() - start.page() + 1)))
    for (n, side) in doc.sides.enumerate() {
      pagebreak(weak: true)
      block(below: gap * size, head(doc, size, n == 0))
      run-on(side, room, size)
    }
  }
}

#let cut-out(face) = page(..paper, margin: 0pt, {
  let (left, top) = (paper.width / 2 - card.width, paper.height / 2 - card.height)
  for n in range(3) {
    for y in (top - 0.22in, top + 2 * card.height + 0.04in) {
      place(dx: left + n * card.width, dy: y, line(angle: 90deg, length: 0.18in, stroke: 0.5pt))
    }
    for x in (left - 0.3in, left + 2 * card.width + 0.05in) {
      place(dx: x, dy: top + n * card.height, line(length: 0.25in, stroke: 0.5pt))
    }
  }
  let each = block(..card, inset: card-margin, face)
  place(dx: left, dy: top, grid(
    columns: 2,
    each, each,
    each, each,
  ))
})

#let tent-room = (width: line-length, height: 4.56in)

#let tent(face) = page(..paper, margin: 0pt, {
  let half = block(width: paper.width, height: paper.height / 2, {
    place(dx: (paper.width - line-length) / 2, dy: 0.14in, face)
    let advice = "Fold back on all three dashed lines, and tape the two flaps together underneath."
    place(top + center, dy: paper.height / 2 - flap + 0.1in, text(size: 11pt, fill: quiet, advice))
  })
  place(rotate(180deg, half))
  place(dy: paper.height / 2, half)
  for y in (flap, paper.height / 2, paper.height - flap) {
    place(dy: y, line(length: 100%, stroke: (paint: luma(50%), thickness: 0.6pt, dash: "dashed")))
  }
})

#let item(doc) = if doc.shape == "tent" {
  context small-faces(doc, tent-room).map(tent).join()
} else if doc.shape == "cards" {
  context small-faces(doc, inside(card, card-margin)).map(cut-out).join()
} else if doc.shape == "card" and doc.sides.len() > 1 {
  context for face in small-faces(doc, inside(card, card-margin)) { page(..card, margin: card-margin, face) }
} else if doc.shape == "card" {
  pages(doc, card, inside(card, card-margin))
} else if doc.shape == "landscape" {
  let sideways = (width: paper.height, height: paper.width)
  pages(doc, sideways, inside(sideways, page-margin))
} else {
  pages(doc, paper, inside(paper, page-margin) + (width: line-length))
}

// A kit's page number lies in the margin, clear of every item's own foot and of the cards' cuts.
#let folio(number) = place(bottom + right, dx: -0.4in, dy: -0.27in, text(size: 9pt, fill: quiet)[Page #number])

// Pages that are blank but for their numbers, to lay over parts that are made already.
#let folios(numbers) = for number in numbers { page(..paper, margin: 0pt, folio(number)) }

// The parts follow the cover, unless they are made already and `starts` gives their pages and the one after.
#let kit(doc) = {
  let contents = doc.sides.first().first().sections.first()
  let size = doc.run_on_size * 1pt
  let entry(line, first, last) = block(width: 100%, inset: (y: 0.9em), spacing: 0pt, stroke: (bottom: hairline), {
    let where = if first == last [Page #first] else [Pages #first to #last]
    grid(
      columns: (1fr, auto),
      column-gutter: 1em,
      [#bold(line.label) \ #line.caption], bold(where),
    )
  })
  page(..paper, margin: 0.75in, sized(size, {
    masthead(doc, input.qr, size)
    pad(y: 2.5em, align(center, sized(30pt, picture(contents.tiles.first().picture))))
    title(contents.title)
    context {
      let starts = if "starts" in doc { doc.starts } else {
        query(<part>).map(part => part.location().page()) + (counter(page).final().first() + 1,)
      }
      for (line, (first, next)) in contents.figures.zip(starts.windows(2)) { entry(line, first, next - 1) }
    }
  }))
  set page(foreground: context folio(here().page()))
  for part in doc.parts { [#metadata(none) <part>] + item(part) }
}

#set document(title: "Hand and Foot, " + input.name + ": " + input.title, date: none)
#set text(
  font: ("Table Sans", "Libertinus Serif"),
  top-edge: 0.8em,
  bottom-edge: -0.2em,
  number-type: "lining",
  lang: "en",
)
#set par(leading: 0.14em, spacing: 0.22em)
#show heading: it => it.body
#show heading: set text(size: 1em / 1.4, weight: 400)

#if "folios" in input { folios(input.folios) } else if input.shape == "kit" { kit(input) } else { item(input) }
