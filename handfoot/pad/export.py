"""A game as CSV."""

import csv
import io

from handfoot.pad.sheet import Sheet


def _as_text(text: str) -> str:
    """Put an apostrophe before a cell that starts like a formula, which a spreadsheet would otherwise run."""
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@＝＋－＠") or text[:1] in ("\t", "\r") else text


def sheet_csv(sheet: Sheet, house_name: str) -> str:
    # The mark tells Excel that the file is UTF-8.
    out = io.StringIO(newline="")
    out.write("\ufeff")
    writer = csv.writer(out)
    writer.writerow(["House", "Round", "Team", "Score", "Running total", "Lines"])
    for each in sheet.done:
        for name, score, total in zip(sheet.names, each.scores, each.after, strict=True):
            lines = "; ".join(f"{line.label}: {line.points}" for line in score.lines) if score else "Not readable"
            writer.writerow(
                [
                    _as_text(house_name),
                    each.number,
                    _as_text(name),
                    score.total if score else "",
                    total,
                    _as_text(lines),
                ]
            )
    return out.getvalue()
