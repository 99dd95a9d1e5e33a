"""The shape of a turn."""

from collections.abc import Iterator

from handfoot.engine.rules import Rules
from handfoot.engine.words import counted
from handfoot.wording.phrases import by_round, has_pile
from handfoot.wording.rule import Chapter

CHAPTER = Chapter("taking-a-turn", "Taking a turn", [])


@CHAPTER.rule("turn", "A turn", also="order of play clockwise steps sequence what do I do")
def _turn(r: Rules) -> Iterator[str]:
    yield "Play goes clockwise."
    yield "On your turn, first pick up cards, then meld if you can and want to, and last of all discard."
    yield "You play only your own cards, and only on your own turn."


@CHAPTER.rule("draw", "Drawing", also="how many cards draw pick up stock")
def _draw(r: Rules) -> Iterator[str]:
    yield f"Start your turn by drawing {counted(r.draw[0], 'card')} from the stock."
    if len(set(r.draw)) > 1:
        yield f"That is in the first round: you draw {by_round(r.draw)}."
    if has_pile(r):
        yield "Sometimes you may take from the discard pile instead, but never do both."


@CHAPTER.rule(
    "discard",
    "Discarding",
    also="throw away end turn discard wild look through peek under discards",
    ruling="Any card that you hold may be discarded, even a wild. Only the top of the pile may be looked at.",
)
def _discard(r: Rules) -> Iterator[str]:
    yield "End your turn by putting one card face up on the discard pile."
    yield "The next player must wait for your discard before playing."


@CHAPTER.rule("table-talk", "Table talk", also="tell partner talk to partner signal communicate hint cheating")
def _table_talk(r: Rules) -> Iterator[str]:
    yield {
        "none": "Do not tell your partner what you hold.",
        "wilds": "You may tell your partner how many wilds you hold, and nothing else about your cards.",
    }[r.table_talk]
