"""Positions written as records, and moves typed as text."""

import pytest

from handfoot import Refusal, read_move, read_record
from handfoot.engine.turn import play
from handfoot.files import toml
from handfoot.houses import built_in

# Two clean books and two dirty ones.
BOOKS = ["7 kings", "7 queens", "5 nines, 2 deuces", "6 eights, 1 joker"]


def record_text(table):
    return "".join(f"{key} = {toml.written(value)}\n" for key, value in table.items())


def record(**table):
    return read_record(record_text(table))


def position(house="reconciled", *, hand=None, foot=None, melds=None, **table):
    """`house` is an id or a `Rules`. `hand`, `foot` and `melds` belong to the first seat and its team."""
    if first := {key: cards for key, cards in (("hand", hand), ("foot", foot)) if cards is not None}:
        table["players"] = [first, *table.pop("others", [])]
    if melds is not None:
        table["teams"] = [{"melds": melds}]
    written = record(version=1, **table)
    rules = built_in(house).rules if isinstance(house, str) else house
    return written._replace(house=written.house._replace(rules=rules)).position()


def after(state, *moves):
    for text in moves:
        state = play(state, read_move(text, state))
    return state


def refusal(state, *moves):
    """The refusal of the last move. Those before it must be allowed."""
    state = after(state, *moves[:-1])
    with pytest.raises(Refusal) as caught:
        after(state, moves[-1])
    return caught.value
