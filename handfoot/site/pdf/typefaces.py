"""The fonts for a PDF: the site's own, and the computer's too where a name needs letters that those lack."""

from functools import cache
from pathlib import Path

import typst

from handfoot.engine.errors import ImpossibleError

FOLDER = Path(__file__).parent / "fonts"
_MOST_NAMED = 20


@cache
def fonts(*, with_system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=with_system, font_paths=[str(FOLDER)])


def needs_system_fonts(text: str) -> bool:
    """Raise ImpossibleError, naming them, if the text has characters that would print as empty boxes."""
    lacking = [each for each in dict.fromkeys(text) if not each.isascii() and not _can_print(each, with_system=False)]
    if unprintable := [each for each in lacking if not _can_print(each, with_system=True)]:
        raise ImpossibleError(
            f"No font on this computer has {' '.join(unprintable[:_MOST_NAMED])}, so a PDF would show empty boxes. "
            "Install a font that has them, such as one of the Noto family, or change the house's name or notes."
        )
    return bool(lacking)


@cache
def _can_print(character: str, *, with_system: bool) -> bool:
    # Typst draws a box without a word, except under PDF/A, which forbids one.
    try:
        typst.compile(
            b"#sys.inputs.text",
            font_paths=fonts(with_system=with_system),
            sys_inputs={"text": character},
            pdf_standards="a-2b",
            timestamp=0,
        )
    except typst.TypstError as error:
        return "could not be displayed" not in str(error)
    return True
