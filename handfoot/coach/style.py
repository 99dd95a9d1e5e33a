"""The habits that players argue about, each a switch in the computer player. `make strategy` measures them."""

from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.rules import Rules


class Style(NamedTuple):
    """A way of playing. The defaults are the coach's, except where `style_for` says otherwise."""

    takes_pile: bool = True
    spares_small_hand: bool = False
    keeps_pair_for_pile: bool = False
    opens_at_once: bool = False
    saves_wilds: bool = False
    keeps_clean: bool = True
    waits_for_clean: bool = False
    holds_for_second_book: bool = False
    races_to_foot: bool = True
    saves_black_three: bool = False
    avoids_their_ranks: bool = False
    unloads_in_danger: bool = True
    goes_out_at_once: bool = True
    waits_for_partner: bool = False


@lru_cache(maxsize=16)
def style_for(rules: Rules) -> Style:
    """Return the habits that win under such rules."""
    needed = rules.books_needed(1)
    return Style(
        keeps_pair_for_pile=rules.has_pile and rules.pile_needs_pair,
        waits_for_clean=not needed.dirty,
        goes_out_at_once=any(needed),
    )
