"""Proofs of the answers about a turn."""

from handfoot.engine.cards import WILDS
from handfoot.engine.moves import Discard, Draw
from handfoot.engine.state import Player
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.proofs.cards import dealt
from handfoot.proofs.proof import Found, settles
from handfoot.proofs.threes import is_laid_aside
from handfoot.proofs.trial import FOOT, SPARE, Trial, bar, cards, lay, meld, throw
from handfoot.proofs.turns import refused_discards


def _must_meld(t: Trial) -> bool:
    holding = t.position(cards("K", t.book) + SPARE)
    return all(bar(holding, Discard(card)) for card in holding.player.hand)


def _melds_after_discarding(t: Trial) -> bool:
    kings = cards("K", t.least + 1)
    return not bar(throw(t.position(kings + SPARE)), lay(kings[1:]))


def _melds_off_turn(t: Trial) -> bool:
    kings = cards("K", t.least)
    return not bar(t.position(kings + SPARE, to_move=1), lay(kings))


def _wilds_discarded(t: Trial) -> Found:
    at_first, in_the_end = (WILDS.intersection(refused_discards(t, table, table)) for table in ([], t.every_book))
    if at_first != in_the_end:
        return "later"
    verdicts = {card not in in_the_end for card in WILDS.intersection(dealt(t))}
    return "some" if len(verdicts) > 1 else verdicts.pop()


def _threes_discarded(t: Trial) -> Found:
    red, black = (
        not (is_laid_aside(t, card) or bar(t.position((card, *SPARE)), Discard(card))) for card in ("3H", "3S")
    )
    return red if red == black else "red" if red else "black"


def _discards_what_fits(t: Trial) -> bool:
    """Return whether a card that was just drawn, and fits a meld, is as free to go as any other of its rank."""
    drawn = play(t.facing(("JS",), ours=[meld("5", t.least)]), Draw())
    return bar(drawn, Discard("5S")) == bar(t.position(drawn.player.hand), Discard("5S"))


def _counts_are_seen(t: Trial) -> bool:
    seen = view_from(t.position(others=Player(SPARE, FOOT)), 0).seats[1]
    return (seen.hand, seen.foot) == (len(SPARE), len(FOOT))


settles("must-meld", _must_meld)
settles("meld-before-draw", lambda t: not bar(t.facing(("JS",), cards("K", t.least)), lay(cards("K", t.least))))
settles("meld-off-turn", _melds_off_turn)
settles("pass-turn", lambda t: not bar(t.facing(("JS",)), Discard(SPARE[0])))
settles("hand-limit", lambda t: bool(bar(t.facing(("JS",), cards("K", 200)), Draw())))
settles("discard-wild", _wilds_discarded)
settles("discard-three", _threes_discarded)
settles("discard-playable", _discards_what_fits)
settles("meld-after-discard", _melds_after_discarding)
settles("ask-card-count", _counts_are_seen)
