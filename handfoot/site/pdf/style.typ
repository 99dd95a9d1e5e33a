// The inks and faces. Color is never the only sign of anything, so each item also prints in gray.

#let display = "Young Serif"
#let green = rgb("#14532f")
#let wash = rgb("#e9f2ea")
#let red-ink = rgb("#b81d27")
#let quiet = luma(25%)
#let hairline = 0.5pt + luma(60%)

// A name with no spaces in it must still wrap.
#let long-word = regex("\S{15,}")
#let breakable(words) = words.replace(long-word, word => word.text.clusters().join("\u{200b}"))

// Quicker to set than `strong`, which is tagged.
#let bold = text.with(weight: 700)

#let sized(size, body) = {
  set text(size: size)
  body
}
