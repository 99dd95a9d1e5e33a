// How each part of a printed item looks. The parts are those of printing/model.py.

#import "style.typ": *
#import "cards.typ": picture, picture-width

// The odd runs of a fact's text are its figures.
#let fact(data) = {
  if data.lead != "" { bold(breakable(data.lead) + " ") }
  for (n, run) in data.text.enumerate() { if calc.odd(n) { bold(run) } else { breakable(run) } }
  if data.aside != "" { text(fill: quiet, " " + breakable(data.aside)) }
}

#let note(data) = block(width: 100%, stroke: (left: 2pt + green), inset: (left: 0.5em, y: 0.1em), fact(data))

#let facts(all, style) = for data in all {
  if data.is_note { note(data) } else if style == "bullets" {
    block(inset: (left: 0.75em), place(dx: -0.75em, text(fill: green, "•")) + fact(data))
  } else { block(fact(data)) }
}

// Roughly how many ems a tile needs. A long label may take two lines.
#let tile-width(data) = (
  calc.max(
    picture-width(data.picture),
    calc.min(data.label.len() * 0.45, if data.picture == () { 4.8 } else { 5.4 }),
    data.value.clusters().len() * if data.picture == () { 1.1 } else { 0.75 },
  )
    + if data.picture == () { 1 } else { 0.6 }
)

#let tile(data) = if data.picture == () {
  grid.cell(fill: wash, inset: (x: 0.2em, y: 0.25em), align: center + bottom, {
    stack(data.label, text(size: 2em, weight: 700, top-edge: 0.78em, bottom-edge: -0.06em, data.value))
  })
} else {
  let value = if data.value != "" { text(size: 1.4em, weight: 700, bottom-edge: -0.08em, data.value) }
  let label = if data.label != "" { text(weight: if value == none { 700 } else { 400 }, data.label) }
  grid.cell(align: center, stack(spacing: 0.15em, ..(picture(data.picture), value, label).filter(each => each != none)))
}

// Return the tiles in rows that are as even as they can be, and none wider than `ems`.
#let tile-rows(all, ems) = {
  let fits(row) = row.len() == 1 or row.map(tile-width).sum() <= ems
  range(1, all.len() + 1).map(rows => all.chunks(calc.ceil(all.len() / rows))).find(rows => rows.all(fits))
}

#let tiles(all, ems) = for row in tile-rows(all, ems) {
  let shares = row.map(data => (
    1fr * if data.picture == () { calc.max(tile-width(data), data.label.len() * 0.45, 6.8) } else { tile-width(data) }
  ))
  block(breakable: false, above: 0.3em, below: 0.35em, grid(columns: shares, column-gutter: 0.3em, ..row.map(tile)))
}

// The steps go one under another, or side by side where there is the width.
#let steps(all, ems) = {
  let widths = all.map(step => picture-width(step.picture) * 1em)
  let columns = if ems > 28 { widths.zip((1.3fr, 1fr, 1.1fr)).flatten() } else { (calc.max(..widths), 1fr) }
  let cells(n, step) = (picture(step.picture), text(weight: 700, fill: green, str(n) + ". ") + fact(step))
  let all-cells = all.enumerate(start: 1).map(pair => cells(..pair)).flatten()
  block(
    breakable: false,
    above: 0.3em,
    grid(columns: columns, column-gutter: 0.5em, row-gutter: 0.3em, align: horizon, ..all-cells),
  )
}

// Where the words would be squeezed beside a picture, they go under it.
#let pictured(rows, ems) = for row in rows {
  let (widest, words) = (calc.max(..rows.map(row => picture-width(row.picture))), (row.label, bold(row.value)))
  block(breakable: false, above: 0.3em, below: 0.35em, {
    if ems - widest < 5.8 { picture(row.picture) + block(words.join(" ")) } else {
      let beside = words.join(if ems - widest < 11 and row.value != "" { linebreak() } else { " " })
      grid(
        columns: (widest * 1em, 1fr),
        column-gutter: 0.5em,
        align: horizon,
        picture(row.picture), beside,
      )
    }
    if row.caption != "" { block(above: 0.12em, text(fill: quiet, row.caption)) }
  })
}

#let figures(rows, ems) = {
  let line(row) = {
    // A long figure wraps, and leaves its label room.
    let columns = if row.value.len() * 0.5 > ems - 7 { (5.5em, 1fr) } else { (1fr, auto) }
    grid(columns: columns, column-gutter: 0.4em, breakable(row.label), align(right, bold(row.value)))
  }
  for row in rows {
    block(breakable: false, spacing: 0pt, width: 100%, inset: (y: 0.12em), stroke: (bottom: hairline), line(row))
  }
}

#let ruled(data, stretch) = {
  let is-for-writing = data.row_height > 0
  let is-named = data.head.last().last().text != ""
  let head-cell(cell) = table.cell(
    colspan: cell.span,
    fill: if cell.text != "" or not is-for-writing { wash },
    align: if is-for-writing { center + horizon } else { auto },
    {
      bold(breakable(cell.text))
      if cell.aside != "" { linebreak() + cell.aside }
      if is-for-writing and cell.text == "" and not is-named { v(0.8em) }
    },
  )
  let words(cell) = if cell.is_strong { bold(breakable(cell.text)) } else { breakable(cell.text) }
  // A strut holds the row open to write in, and a long label may still make it taller.
  let label(cell) = grid(
    columns: (0pt, 1fr, auto),
    block(height: data.row_height * 1pt + stretch - 0.3em), words(cell), bold("\u{a0}" + cell.aside),
  )
  let row(cells) = if cells.len() == 1 {
    let title = text(font: display, fill: green, size: 1.15em, cells.first().text)
    table.header(level: 2, repeat: false, table.cell(colspan: data.widths.len(), title))
  } else if is-for-writing {
    if cells.first().is_strong { (table.hline(stroke: 1.2pt + black),) }
    (table.cell(breakable: false, label(cells.first())),) + (none,) * (cells.len() - 1)
  } else { cells.map(cell => table.cell(breakable: false, words(cell))) }
  let sides = if data.head.first().len() > 1 { data.head.first().at(1).span } else { 1 }
  let rules = if is-for-writing { range(1, data.widths.len() + 1, step: sides) } else { () }
  table(
    columns: data.widths.map(share => share * 1fr),
    align: if is-for-writing { horizon } else { top },
    inset: (x: 0.35em, y: 0.15em),
    stroke: hairline,
    ..rules.map(x => table.vline(x: x, stroke: 1.2pt + black)),
    table.header(..data.head.flatten().map(head-cell), table.hline(stroke: 1.2pt + black)),
    ..data.rows.map(row).flatten(),
  )
}

// Labels, each with a line to write on.
#let blanks(data) = grid(
  columns: data.widths.map(share => share * 1fr),
  column-gutter: 1em,
  ..data
    .rows
    .flatten()
    .map(cell => block(width: 100%, inset: (top: 0.7em, bottom: 0.2em), stroke: (bottom: 0.6pt), bold(cell.text))),
)

#let title(words, after: none) = block(
  width: 100%,
  sticky: true,
  below: 0.3em,
  inset: (bottom: 0.15em),
  stroke: (bottom: 0.9pt + green),
  {
    text(font: display, size: 1.15em, fill: green, words)
    if after != none { h(0.8em) + after }
  },
)

// `ems` is the width that it has, and `stretch` what each row for writing may grow by.
#let section(data, ems, stretch: 0pt) = {
  set block(spacing: 0.22em)
  let (leading, below) = if data.style in ("strip", "steps") {
    (data.facts.filter(each => not each.is_note), data.facts.filter(each => each.is_note))
  } else { ((), data.facts) }
  if data.chapter != "" { block(sticky: true, inset: (top: 0.3em), heading(title(sized(1.15em, data.chapter)))) }
  if data.style == "rule" { block(sticky: true, bold(data.title)) } else if data.title != "" {
    title(data.title, after: if data.style == "strip" { leading.map(fact).join(" ") })
  }
  let lines = if data.figures.any(row => row.picture != ()) { pictured(data.figures, ems) } else if data.figures != () {
    block(below: 0.3em, figures(data.figures, ems))
  }
  if data.style == "steps" { steps(leading, ems) }
  if data.tiles != () { tiles(data.tiles, ems) }
  if data.style == "rule" { facts(below, data.style) + lines } else { lines + facts(below, data.style) }
  if data.grid != none { if data.style == "form" { blanks(data.grid) } else { ruled(data.grid, stretch) } }
}

#let qr-code(svg, least) = {
  let box-size = svg.match(regex("viewBox=\"0 0 (\d+)"))
  // A phone needs a third of a millimeter for each dot.
  let size = calc.max(least, if box-size == none { 0pt } else {
    calc.min(int(box-size.captures.first()), 110) * 0.33mm
  })
  image(bytes(svg), width: size, alt: "QR code for these rules online")
}

// Nothing in it is smaller than `least`.
#let masthead(doc, qr, least, is-small: false) = {
  let is-long = doc.name.clusters().len() > if is-small { 18 } else { 30 }
  let size = if is-small { if is-long { 10pt } else { 13pt } } else if is-long { 16pt } else { 23pt }
  set text(size: least)
  let what = "Hand and Foot · " + doc.title
  let name = text(font: display, fill: green, size: calc.max(size, least), breakable(doc.name))
  let lines = (name, if doc.heading != "" { breakable(doc.heading) }, text(fill: quiet, what)).filter(each => (
    each != none
  ))
  let code = if qr == "" { () } else if is-small {
    (align(center, stack(spacing: 0.1em, qr-code(qr, 0.42in), text(fill: quiet, "Full rules"))),)
  } else { (align(right, text(fill: quiet)[Scan for the \ full rules]), qr-code(qr, 0.58in)) }
  block(width: 100%, stroke: (bottom: 2pt + green), inset: (bottom: 0.35em), {
    grid(columns: (1fr,) + (auto,) * code.len(), column-gutter: 0.6em, align: bottom, stack(
        spacing: 0.15em,
        ..lines,
      ), ..code)
  })
}

#let key(doc) = if doc.key != () { text(fill: quiet, doc.key.map(box).join(h(0.5em) + " ")) }
