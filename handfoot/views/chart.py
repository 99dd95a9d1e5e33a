"""Small charts, as inline SVG. Each series differs by its dashes as well as its color."""

from collections.abc import Sequence

from handfoot.views.html import Html, tag
from handfoot.wording.words import points

_WIDTH, _HEIGHT, _LEFT, _EDGE, _BOTTOM = 340, 150, 62, 12, 26


def swatch(series: int) -> Html:
    line = tag(f"path.series.s{series}", d="M1 4H27")
    return tag("svg.swatch", line, viewBox="0 0 28 8", aria_hidden="true")


def line_chart(series: Sequence[Sequence[int]], description: str) -> Html:
    """Return a chart of the series, each of which has a value for the start and then one for each round."""
    low, high = min(map(min, series)), max(map(max, series))
    last = len(series[0]) - 1

    def x(step: int) -> int:
        return round(_LEFT + (_WIDTH - _LEFT - _EDGE) * step / last)

    def y(value: int) -> int:
        return round(_EDGE + (_HEIGHT - _EDGE - _BOTTOM) * (high - value) / (high - low or 1))

    levels = {low, high} | ({0} if min(abs(y(0) - y(low)), abs(y(0) - y(high))) > 18 else set())
    return tag(
        "svg.chart",
        (tag("path.level", d=f"M{_LEFT} {y(level)}H{_WIDTH - _EDGE}") for level in sorted(levels)),
        (tag("text", points(level), x=_LEFT - 6, y=y(level) + 5, text_anchor="end") for level in sorted(levels)),
        (
            tag("text", str(step), x=x(step), y=_HEIGHT - 4, text_anchor="middle")
            for step in range(last, 0, -(last // 9 + 1))
        ),
        (
            tag(f"path.series.s{n}", d="M" + "L".join(f"{x(step)} {y(value)}" for step, value in enumerate(values)))
            for n, values in enumerate(series)
        ),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=description,
    )
