// Pictures of cards. A card's index is as large as the text around it, and its other measures follow.

#import "style.typ": *

#let pips = json(bytes(sys.inputs.document)).pips.pairs().map(((name, svg)) => (name, bytes(svg))).to-dict()
#let suits = (S: "spade", H: "heart", D: "diamond", C: "club")
#let (card-width, card-height) = (1.7, 2.25)
#let (stack-depth, heap-gap) = (0.3, 0.35)

#let outline(fill: white, body) = box(
  width: card-width * 1em,
  height: card-height * 1em,
  radius: 0.2em,
  stroke: 0.6pt + luma(25%),
  fill: fill,
  body,
)

#let card(code, is-covered: false) = outline({
  if code == "XX" {
    pad(0.16em, rect(width: 100%, height: 100%, radius: 0.1em, fill: green.lighten(25%)))
  } else if code == "JK" {
    let (spot, size) = if is-covered { (left + top, 0.75em) } else { (center + horizon, 1.3em) }
    place(spot, pad(x: 0.06em, y: 0.2em, image(pips.joker, width: size, alt: "joker")))
  } else {
    let suit = suits.at(code.last())
    let ink = if suit in ("heart", "diamond") { red-ink } else { black }
    let index = text(weight: 700, fill: ink, tracking: -0.06em, code.slice(0, -1))
    place(dx: 0.12em, dy: 0.04em, index)
    if is-covered {
      place(dx: 0.12em, dy: 1.08em, image(pips.at(suit), width: 0.55em, alt: suit))
    } else {
      place(bottom + right, dx: -0.14em, dy: -0.16em, image(pips.at(suit), width: 1em, alt: suit))
    }
  }
})

// How much of a card shows, in ems, with the next one on top of it.
#let showing(code, lie) = {
  if lie == "barred" { card-width + 0.15 } else { ("1": 1.2, Q: 0.92).at(code.first(), default: 0.84) }
}

#let heap-width(heap) = {
  let covered = heap.cards.slice(0, -1).map(code => showing(code, heap.lie)).sum(default: 0)
  card-width + if heap.lie == "stack" { stack-depth } else { covered }
}

#let picture-width(heaps) = heaps.map(heap => heap-width(heap) + heap-gap).sum(default: heap-gap) - heap-gap

#let heap(data) = box(width: heap-width(data) * 1em, height: card-height * 1em, {
  if data.lie == "stack" {
    for depth in (1, 0.5) { place(dx: depth * stack-depth * 1em, outline(none)) }
    place(card(data.cards.last()))
  } else {
    let across = 0
    for (n, code) in data.cards.enumerate(start: 1) {
      place(dx: across * 1em, card(code, is-covered: data.lie == "fan" and n < data.cards.len()))
      if data.lie == "barred" {
        let stroke = (paint: red-ink, thickness: 0.12em, cap: "round")
        place(dx: across * 1em, line(start: (0.1em, 2.15em), end: (1.6em, 0.1em), stroke: stroke))
      }
      across += showing(code, data.lie)
    }
  }
})

#let picture(heaps) = block(width: picture-width(heaps) * 1em, height: card-height * 1em, {
  [#align(left + top, stack(dir: ltr, spacing: heap-gap * 1em, ..heaps.map(heap))) <cards>]
})
