// How each part of a printed item looks. The parts are those of printing/model.py.

#let doc = json(bytes(sys.inputs.document))
#let display = "Young Serif"
#let hairline = 0.4pt + luma(55%)
#let red-ink = rgb("#c0202a")

#let bold-figures(words) = {
  show regex("[+−]?\b\d+(,\d{3})*\b"): strong
  words
}

// A name with no spaces in it must still wrap.
#let breakable(words) = words.replace(regex("\S{16,}"), word => word.text.clusters().join("\u{200b}"))

#let fact(data) = {
  if data.lead != "" { strong(data.lead + " ") }
  bold-figures(breakable(data.text))
  if data.aside != "" { text(fill: luma(30%), " " + breakable(data.aside)) }
}

#let card(code) = {
  let is-joker = code == "JK"
  let pip = if is-joker { "joker" } else { (S: "spade", H: "heart", D: "diamond", C: "club").at(code.last()) }
  let ink = if pip in ("heart", "diamond") { red-ink } else { black }
  box(width: 1.3em, height: 1.72em, radius: 0.15em, stroke: 0.5pt, fill: white, {
    if not is-joker {
      place(top + center, dy: 0.02em, text(weight: 700, fill: ink, tracking: -0.05em, code.slice(0, -1)))
    }
    let (spot, size) = if is-joker { (horizon, 1em) } else { (bottom, 0.62em) }
    place(spot + center, dy: -0.1em, image(bytes(doc.pips.at(pip)), width: size, alt: pip))
  })
}

#let fan(codes) = stack(dir: ltr, spacing: if codes.len() > 2 { -0.25em } else { 0.1em }, ..codes.map(card))

#let figures(rows) = {
  let has-cards = rows.any(row => row.cards != ())
  table(
    columns: if has-cards { (3.2em, 1fr, auto) } else { (1fr, auto) },
    align: (x, _) => horizon + if x == int(has-cards) + 1 { right } else { left },
    inset: (x: 0pt, y: if has-cards { 0.1em } else { 0.14em }),
    stroke: (_, y) => if y > 0 { (top: hairline) },
    ..rows
      .map(row => (..if has-cards { (fan(row.cards),) }, row.label + row.marks, pad(left: 0.4em, strong(row.value))))
      .flatten(),
  )
}

#let cell(data, is-head: false) = {
  text(weight: if data.strong or is-head { 700 } else { 400 }, breakable(data.text))
  data.marks
  if data.aside != "" { if is-head { linebreak() + data.aside } else { [ ] + h(1fr) + strong(data.aside) } }
}

#let ruled(data) = table(
  columns: data.widths.map(share => share * 1fr),
  align: if data.row_height > 0 { horizon } else { top },
  inset: (x: 0.35em, y: if data.row_height > 0 { 0.1em } else { 0.2em }),
  stroke: hairline,
  table.header(..data.head.map(each => cell(each, is-head: true)), table.hline(stroke: 1pt + black)),
  ..data
    .rows
    .map(row => if row.len() == 1 {
      table.header(level: 2, repeat: false, table.cell(colspan: data.head.len(), text(font: display, size: 1.15em, row.first().text)))
    } else {
      // An empty cell holds the row open to write in, and a long label may still make it taller.
      let strut = if data.row_height > 0 { block(height: data.row_height * 1pt - 0.2em) }
      row.map(each => table.cell(breakable: false, if each.text == "" { strut } else { cell(each) }))
    })
    .flatten(),
)

#let section(data) = {
  if data.chapter != "" { heading(level: 1, data.chapter) }
  block(breakable: data.grid != none, width: 100%, spacing: if doc.shape.starts-with("card") { 0.5em } else { 0.8em }, {
    set block(spacing: 0.3em)
    if data.title != "" { heading(level: if doc.flow_columns > 1 { 2 } else { 1 }, data.title) }
    let facts = data.facts.map(fact)
    if data.style == "prose" { facts.map(par).join() } else if data.style == "steps" { enum(..facts) } else if facts != () { list(..facts) }
    if data.figures != () { figures(data.figures) }
    for example in data.examples {
      grid(columns: (auto, 1fr), gutter: 0.5em, align: horizon, fan(example.cards), example.caption)
    }
    if data.grid != none { ruled(data.grid) }
  })
}

#let masthead(is-card) = block(width: 100%, stroke: (bottom: 1.5pt), inset: (bottom: 0.35em), below: 0.7em, {
  set text(font: display)
  let qr = if doc.qr != "" {
    let size = (if is-card { 0.5in } else { 0.65in }) * if doc.qr_is_dense { 1.5 } else { 1 }
    pad(bottom: 2pt, image(bytes(doc.qr), width: size, alt: "QR code for these rules online"))
  }
  let name = breakable(doc.subtitle)
  if is-card {
    grid(columns: (1fr, auto), align: bottom, stack(spacing: 0.1em, doc.title, text(size: 14pt, name)), qr)
  } else {
    let name = align(right, text(size: 18pt, name))
    grid(columns: (auto, 1fr, auto), column-gutter: 0.8em, align: bottom, text(size: 24pt, doc.title), name, qr)
  }
})
