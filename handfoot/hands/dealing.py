"""Stacking the deck, so that a hand's moves can be played.

A card that nobody has seen stays blank until the script plays it. The engine then replays every move from the result.
"""

from collections.abc import Iterable

from handfoot.engine.cards import WILDS, Card, Cards
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.melds import Meld, make_meld
from handfoot.engine.pile import take_size
from handfoot.engine.rules import Rules
from handfoot.engine.state import Player, Round, Team
from handfoot.engine.stock import shuffler
from handfoot.files.toml import Table
from handfoot.hands.file import Hand
from handfoot.hands.script import SEATS, Deed, Kinds, kind_of, pick, read_kinds, read_seat
from handfoot.hands.templates import Filler


class _Slot:
    """A place in the deck, and then the card that is put there."""

    def __init__(self, kind: str = "") -> None:
        self.kind, self.card = kind, ""


def _slots(kinds: Kinds, size: int) -> list[_Slot]:
    """Return exactly so many slots: the first of the kinds, and then blanks."""
    return [_Slot(kind) for kind in (*kinds, *[""] * size)[:size]]


def _cards(slots: Iterable[_Slot]) -> Cards:
    return tuple(slot.card for slot in slots)


class _Seat:
    def __init__(self, given: Table, filler: Filler, is_dealt: bool) -> None:
        hand, foot, self.keeps = (read_kinds(filler.fill(given.get(key, ""))) for key in ("hand", "foot", "keeps"))
        sizes = filler.rules.stack_sizes
        self.hand = _slots(hand, sizes["hand"] if is_dealt else int(filler.fill(given.get("cards", "")) or len(hand)))
        self.foot = _slots(foot, 0 if given.get("foot") == "" else sizes["foot"])
        self.held, self.waiting = list(self.hand), list(self.foot)

    def give_up(self, kind: str) -> _Slot:
        """Remove a card that the seat is known to hold, or else make the latest blank one into it."""
        fitting = [slot for slot in self.held if slot.kind == kind] or [slot for slot in self.held if not slot.kind]
        if not fitting:
            raise ImpossibleError(f"The script plays a {kind} that the player cannot have.")
        slot = fitting[-1]
        slot.kind = kind
        self.held.remove(slot)
        return slot

    def name_leftovers(self) -> None:
        blanks = (slot for slot in (*self.held, *self.waiting) if not slot.kind)
        for slot, kind in zip(blanks, self.keeps, strict=False):
            slot.kind = kind


def _follow(deeds: Iterable[Deed], seats: list[_Seat], pile: list[_Slot], rules: Rules, number: int) -> list[_Slot]:
    """Follow the cards through the script, and return those that it draws, in order."""
    stock: list[_Slot] = []
    laid_aside = set(map(kind_of, rules.laid_aside))
    for deed in deeds:
        seat = seats[deed.seat]
        if deed.verb == "draw":
            drawn = _slots(deed.kinds, rules.draws(number) + sum(kind in laid_aside for kind in deed.kinds))
            stock += drawn
            seat.held += [slot for slot in drawn if slot.kind not in laid_aside]
            continue
        played = [seat.give_up(kind) for kind in deed.kinds]
        if deed.verb == "take":
            count = take_size(len(pile), rules)
            seat.held += pile[1:count]
            pile = pile[count:]
        elif deed.verb == "discard":
            pile = played + pile
        if not seat.held:
            seat.held, seat.waiting = seat.waiting, []
    return stock


def _fill(slots: list[_Slot], deck: list[Card], barred: frozenset[Card]) -> None:
    """Put a card from the deck in each slot. A blank one gets the next card that is not barred."""
    for slot in sorted(slots, key=lambda slot: not slot.kind):
        kind = slot.kind or next(kind_of(card) for card in deck if card not in barred)
        slot.card = pick((kind,), deck)[0]


def stacked_deal(hand: Hand, deeds: Iterable[Deed], filler: Filler, seed: int) -> Round:
    """Return the hand's first position. The seed shuffles whatever the file leaves open."""
    rules, given = filler.rules, hand.table
    number = given.get("round", 1)
    deck = list(rules.all_cards(len(SEATS)))
    shuffler(seed, number).shuffle(deck)

    def melds(key: str) -> tuple[Meld, ...]:
        texts = filter(str.strip, filler.fill(given.get(key, "")).split(";"))
        return tuple(make_meld(pick(read_kinds(text), deck), rules) for text in texts)

    teams = Team(melds("ours"), given.get("our_score", 0)), Team(melds("theirs"), given.get("their_score", 0))
    seats = [_Seat(each, filler, given.get("dealt", False)) for each in hand.seats]
    on_top = read_kinds(filler.fill(given.get("pile", "")))
    pile = _slots(on_top, given.get("discards", len(on_top)))
    stock = _follow(deeds, seats, pile, rules, number)
    for seat in seats:
        seat.name_leftovers()
    _fill([slot for slot in pile if slot.kind], deck, WILDS)
    # A card that is laid aside would be replaced, and so change what everyone draws.
    _fill([*stock, *(slot for seat in seats for slot in (*seat.hand, *seat.foot))], deck, rules.laid_aside)
    _fill([slot for slot in pile if not slot.kind], deck, rules.laid_aside | WILDS)
    players = tuple(Player(_cards(seat.hand), _cards(seat.foot), has_played_foot=not seat.foot) for seat in seats)
    first = read_seat(given.get("first", "you"))
    return Round(rules, number, seed, players, teams, _cards(stock) + tuple(deck), _cards(pile), first)
