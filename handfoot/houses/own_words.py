"""The site's words as a club says them: canasta for book, red for clean, black for dirty."""

import re

from handfoot.houses.house import OTHER_WORDS, House

_WORD = re.compile(
    r"""
    (?<![\w/#=])(?<!rule[ -])(?<!by\ the\ )(?<!red\ \()(?<!black\ \()
    (?: (?P<glossed>clean|dirty)\ \((?P<gloss>red|black)\)
      | (?P<book>book)(?P<plural>s?)
      # "Clean 7s" must not become a color of card.
      | (?P<kind>clean|dirty)(?!\ (?:\d+s|jacks|queens|kings|aces|sweep)\b)
    )(?![\w/=])
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SENTENCE = re.compile(r"[^.?!\n]+")
# With a capital, Canasta is the other game.
_NAMES_BOTH = re.compile(r"\bcanastas?\b")


def reworded(text: str, house: House) -> str:
    """Return the site's own text in the house's words. Never pass it a name or a note.

    A sentence that already says "canasta" is about the two words, so it keeps "book".
    """
    if not (house.words and may_be_reworded(text)):
        return text
    return _SENTENCE.sub(lambda sentence: _reworded_sentence(sentence[0], house), text)


def may_be_reworded(text: str) -> bool:
    """Return whether some club's words could change the text. It is a quick test, and most text fails it."""
    lowered = text.lower()
    return any(word in lowered for word in OTHER_WORDS)


def _reworded_sentence(sentence: str, house: House) -> str:
    keeps_book = bool(_NAMES_BOTH.search(sentence))

    def swapped(found: re.Match[str]) -> str:
        word = found["glossed"] or found["book"] or found["kind"]
        theirs = house.words.get(word.lower())
        if not theirs or (found["book"] and keeps_book):
            return found[0]
        theirs = theirs.upper() if word.isupper() else theirs.capitalize() if word.istitle() else theirs
        return f"{theirs} ({word.lower()})" if found["glossed"] else theirs + (found["plural"] or "")

    return _WORD.sub(swapped, sentence)
