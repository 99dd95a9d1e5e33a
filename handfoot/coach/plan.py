"""A lay being worked out: scratch space that keeps every step legal."""

from functools import cache

from handfoot.coach.style import Style, style_for
from handfoot.engine.books import Books
from handfoot.engine.cards import RANK, WILDS, Card, Cards
from handfoot.engine.laying import book_takes_wilds, opening_bonus
from handfoot.engine.melds import WILD, count_books, most_wilds, room_in, wilds_to_start
from handfoot.engine.moves import Group, Target
from handfoot.engine.view import View


class Draft:
    """One of the team's melds, or a new one, with the cards that the plan adds to it."""

    __slots__ = ("added", "place", "rank", "size", "was_book", "wilds")

    def __init__(self, rank: str, size: int, wilds: int, place: int | None, was_book: bool) -> None:
        self.rank, self.size, self.wilds = rank, size, wilds
        self.place, self.was_book = place, was_book
        self.added: list[Card] = []


@cache
def _target(place: int | None) -> Target | None:
    return None if place is None else Target(place=place)


class Plan:
    def __init__(self, view: View, budget: int, style: Style | None = None) -> None:
        """Start an empty plan, in which at most `budget` cards may leave the hand."""
        self.view, self.rules, self.budget = view, view.rules, budget
        self.style = style or style_for(view.rules)
        self.held = len(view.hand)
        self.wilds: list[Card] = []  # jokers last, so that they are played first
        self.naturals: dict[str, list[Card]] = {}
        naturals = self.naturals
        for card in view.hand:
            if card in WILDS:
                self.wilds.append(card)
            elif (rank := RANK[card]) in naturals:
                naturals[rank].append(card)
            else:
                naturals[rank] = [card]
        self.wilds.sort()
        if "3" in naturals:
            # Threes that may be melded only to go out are not worth planning for.
            meldable = () if self.rules.threes_wait_for_going_out else self.rules.meldable_threes
            self.naturals["3"] = [card for card in self.naturals["3"] if card in meldable]
        self.full = self.rules.smallest_book
        self.drafts: list[Draft] = []
        self.open: dict[str, Draft] = {}
        for place, meld in enumerate(view.team.melds):
            size = len(meld.cards)
            self.drafts.append(draft := Draft(meld.rank, size, meld.wilds, place, size >= self.full))
            if not draft.was_book:
                self.open[draft.rank] = draft

    def is_within_reach(self) -> bool:
        """Return whether the hand could be emptied at all: one card may have no meld, and each pair needs a wild."""
        wilds, on_table = len(self.wilds), {draft.rank for draft in self.drafts}
        stray = self.held - wilds
        for rank, cards in self.naturals.items():
            if rank in on_table:
                stray -= len(cards)
            elif len(cards) > 1:
                stray -= len(cards)
                wilds -= len(cards) < self.rules.smallest_meld
        return stray <= 1 and wilds >= 0

    def wild_room(self, draft: Draft) -> int:
        """Return how many of the wilds in hand could go on the meld."""
        available = min(len(self.wilds), room_in(draft.size, self.budget, self.rules))
        if draft.rank == WILD:
            return available
        if draft.was_book and not book_takes_wilds("dirty" if draft.wilds else "clean", self.rules):
            return 0
        limit = most_wilds(draft.size - draft.wilds, self.rules)
        return available if limit is None else min(available, limit - draft.wilds)

    def add_naturals(self, draft: Draft) -> None:
        if cards := self.naturals.get(draft.rank):
            self._move(cards, min(len(cards), room_in(draft.size, self.budget, self.rules)), draft)

    def add_wilds(self, draft: Draft, count: int) -> None:
        self._move(self.wilds, count, draft)
        draft.wilds += count

    def may_start(self, rank: str) -> bool:
        return rank not in self.open and (self.rules.allows_second_meld or all(d.rank != rank for d in self.drafts))

    def wilds_to_start(self, rank: str, top: int = 0) -> int | None:
        """Return how many wilds a new meld of the rank would take, or None if it cannot be started."""
        wilds = wilds_to_start(len(self.naturals.get(rank, ())) + top, self.rules)
        if wilds is None or wilds > len(self.wilds) or not self.may_start(rank):
            return None
        return wilds if self.rules.short_of_meld(top) <= self.budget else None

    def start(self, rank: str, wilds: int, top: int = 0) -> Draft:
        draft = self.open[rank] = Draft(rank, top, 0, None, False)
        self.drafts.append(draft)
        self.budget -= wilds
        self.add_naturals(draft)
        self.budget += wilds
        if wilds:
            self.add_wilds(draft, wilds)
        return draft

    def cards_left(self) -> Cards:
        hand = list(self.view.hand)
        for draft in self.drafts:
            for card in draft.added:
                hand.remove(card)
        return tuple(hand)

    def worth(self) -> int:
        return self.rules.worth([card for draft in self.drafts for card in draft.added])

    def opening_worth(self) -> int:
        worth = self.worth() + opening_bonus(self._books(), self.rules)
        if melds := self.view.team.melds:
            worth -= opening_bonus(((each.rank, each.wilds) for each in melds if each.is_book(self.rules)), self.rules)
        return worth

    def books(self) -> Books:
        return count_books(self._books(), self.rules)

    def _books(self) -> list[tuple[str, int]]:
        return [(draft.rank, draft.wilds) for draft in self.drafts if draft.size >= self.full]

    def groups(self, first: Draft | None = None) -> tuple[Group, ...]:
        drafts = [draft for draft in self.drafts if draft.added and draft is not first]
        drafts = [first, *drafts] if first else drafts
        return tuple([Group(tuple(draft.added), _target(draft.place)) for draft in drafts])

    def _move(self, cards: list[Card], count: int, draft: Draft) -> None:
        if count > 0:
            draft.added += cards[-count:]
            del cards[-count:]
            draft.size += count
            self.budget -= count
            self.held -= count
