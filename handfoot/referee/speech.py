"""The cards in a sentence, as someone says it into a phone: "nine on top, and I have a couple of nines"."""

import re

_ON_TOP = re.compile(
    r"(?:the )?top (?:card|discard) is (?P<after>.+?)(?:[,.;]| and |$)"
    r"|(?:^|[,.;]| and )(?P<before>(?:(?! and )[^,.;])+?) (?:is )?on top(?: of the (?:discard )?pile)?"
)
_LEAD_INS = re.compile(
    r"\b(?:(?:can|may|could) (?:i|we|s?he|they)(?: (?:lay|put|go) down| lay| meld| open| go out| play)?(?: with)?"
    r"|(?:i|we|s?he|they)(?:['’]ve| have| has| hold| holds| got)(?: got)?"
    r"|there(?:['’]s| is)|in (?:my|our|her|his) (?:hand|foot)|please)\b|\?"
)
# What dictation writes for a count, where a card follows.
_COUNTS = {
    "a couple of": "two",
    "a couple": "two",
    "to": "two",
    "too": "two",
    "for": "four",
    "won": "one",
    "ate": "eight",
}
_MISHEARD = re.compile(rf"\b({'|'.join(_COUNTS)}) (?=\w)")


def _cards_alone(text: str) -> str:
    text = _MISHEARD.sub(lambda heard: f"{_COUNTS[heard[1]]} ", _LEAD_INS.sub(" ", text))
    return re.sub(r"^(?:[\s,.;]|and\b)+|(?:[\s,.;]|\band)+$", "", text)


def top_and_rest(text: str) -> tuple[str, str]:
    """Return the words that name the pile's top card, if any do, and those that name other cards."""
    text = text.lower()
    if not (top := _ON_TOP.search(text)):
        return "", _cards_alone(text)
    return _cards_alone(top["after"] or top["before"]), _cards_alone(f"{text[: top.start()]} {text[top.end() :]}")
