// Sharing a side's room among its bands, and choosing the largest type that fits. Everything here needs a context.

#import "style.typ": *
#import "parts.typ": section

#let gutter = 0.22in
#let gap = 0.6 // between sections, in ems, before any spare room is shared out
#let widest-gap = 2

#let column-width(band, width) = (width - gutter * (band.columns - 1)) / band.columns

#let set-section(data, width, size, stretch: 0pt) = sized(size, section(data, width / size, stretch: stretch))

// A picture's size is known without its cards, which are slow to draw.
#let height-of(body, width) = {
  measure(block(width: width, {
    show <cards>: none
    body
  })).height
}

#let stacked(heights, size) = heights.sum(default: 0pt) + calc.max(heights.len() - 1, 0) * gap * size

// Return the numbers of the sections in each column.
#let deal(band, heights, size) = {
  let all = range(heights.len())
  let tall(column) = stacked(column.map(n => heights.at(n)), size)
  if band.columns == 1 { return (all,) }
  if band.is_in_order {
    return all
      .map(cut => (all.slice(0, cut + 1), all.slice(cut + 1)))
      .sorted(key: halves => calc.max(..halves.map(tall)))
      .first()
  }
  let columns = range(band.columns).map(n => if n in all { (n,) } else { () })
  for n in all.filter(n => n >= band.columns).sorted(key: n => -heights.at(n)) {
    columns.at(range(band.columns).sorted(key: c => tall(columns.at(c))).first()).push(n)
  }
  columns.map(column => column.sorted())
}

#let plan-band(band, width, size) = {
  let across = column-width(band, width)
  let heights = band.sections.map(data => height-of(set-section(data, across, size), across))
  let columns = deal(band, heights, size)
  let talls = columns.map(column => stacked(column.map(n => heights.at(n)), size))
  (band: band, width: across, heights: heights, columns: columns, talls: talls, height: calc.max(..talls))
}

#let set-band(plan, size, stretch: 0pt) = grid(
  columns: (plan.width,) * plan.band.columns,
  column-gutter: gutter,
  ..plan
    .columns
    .zip(plan.talls)
    .map(((column, tall)) => {
      let spare = if plan.band.is_in_order { 0pt } else { (plan.height - tall) / calc.max(column.len() - 1, 1) }
      let sections = column.map(n => block(width: plan.width, set-section(
        plan.band.sections.at(n),
        plan.width,
        size,
        stretch: stretch,
      )))
      stack(spacing: gap * size + calc.min(spare, size), ..sections)
    }),
)

// A face is a side with its head and foot: all that goes on one page, card or half of a tent.
#let plan-face(head, bands, foot, width, size) = {
  let plans = bands.map(band => plan-band(band, width, size))
  let ends = (head, foot).filter(each => each != none).map(each => height-of(each, width))
  (head: head, plans: plans, foot: foot, size: size, height: stacked(ends + plans.map(plan => plan.height), size))
}

// Spare room goes between the bands, or mostly to rows for writing if there are any.
#let set-face(face, room) = {
  let (size, spare) = (face.size, calc.max(room.height - face.height, 0pt))
  let grids = face
    .plans
    .map(plan => plan.band.sections.first())
    .filter(data => data.grid != none and data.style != "form")
  let rows = grids.map(data => data.grid.rows.len()).sum(default: 0)
  let between = calc.min(spare / (face.plans.len() + 1 + rows), size * if rows > 0 { 0.4 } else { widest-gap - gap })
  let stretch = if rows > 0 { calc.min((spare - between * face.plans.len()) / rows, 22pt) } else { 0pt }
  let parts = (face.head,) + face.plans.map(plan => set-band(plan, size, stretch: stretch))
  block(width: room.width, height: room.height, {
    stack(spacing: gap * size + between, ..parts.map(block.with(width: room.width)))
    if face.foot != none { place(bottom, face.foot) }
  })
}

#let tallest(faces) = calc.max(..faces.map(face => face.height))

// Return the faces at the largest size that fits, or none. Each try sets every section, so a miss is used to guess
// the next: height grows a little faster than the type.
#let fitted(sizes, faces-at, height) = {
  let guess = sizes.at(0, default: none)
  for size in sizes {
    if size > guess and size != sizes.last() { continue }
    let faces = faces-at(size)
    if tallest(faces) <= height { return faces }
    guess = size / calc.pow(tallest(faces) / height, 1 / 1.3)
  }
}

// Return a band as bands of one line, tile or paragraph each, the first with the section's title.
#let crumbs(band) = for data in band.sections {
  let bare = data + (title: "", facts: (), figures: (), tiles: (), style: "prose")
  let pieces = (
    data.tiles.chunks(6).map(tiles => (tiles: tiles))
      + data.figures.chunks(4).map(lines => (figures: lines))
      + data.facts.map(fact => (facts: (fact,)))
  )
  pieces
    .enumerate()
    .map(((n, piece)) => band + (columns: 1, sections: (bare + piece + if n == 0 { (title: data.title) },)))
}

// Return as many faces as it takes, for shapes that are cut or folded and so cannot simply run on.
#let packed(bands, face-of, height) = {
  let fits(bands) = face-of(bands).height <= height
  let faces = ((),)
  for band in bands {
    for piece in if fits((band,)) { (band,) } else { crumbs(band) } {
      if faces.last() == () or fits(faces.last() + (piece,)) { faces.last().push(piece) } else { faces.push((piece,)) }
    }
  }
  faces.map(face-of)
}

// Typst overfills columns that start too near the foot of a page, so start them only where this much is left.
#let needing(height) = {
  block(breakable: false, height: height, below: 0pt)
  v(-height)
}

// Set a side that may take any number of pages. A short part is kept in one piece.
#let run-on(bands, room, size) = for (n, band) in bands.enumerate(start: 1) {
  set block(spacing: gap * size)
  let short = 0.3 * room.height
  let each(data, width) = {
    let body = set-section(data, width, size)
    let is-short = if data.grid != none {
      data.grid.row_height > 0 and height-of(body, width) < 0.7 * room.height
    } else if band.is_in_order {
      // There are many of these, and a count is quicker than a measure.
      data.facts.map(fact => fact.text.join().len()).sum(default: 0) < 700 and data.figures.len() < 8
    } else { height-of(body, width) < short }
    block(width: 100%, breakable: not is-short, body)
  }
  let plan = if band.columns > 1 and not band.is_in_order { plan-band(band, room.width, size) }
  if plan != none and plan.height < 0.5 * room.height {
    block(breakable: false, set-band(plan, size))
  } else if band.columns > 1 and n == bands.len() {
    needing(short + size)
    let sections = band.sections.map(data => each(data, column-width(band, room.width)))
    block(above: 0pt, columns(band.columns, gutter: gutter, sections.join()))
  } else { band.sections.map(data => each(data, room.width)).join() }
}
