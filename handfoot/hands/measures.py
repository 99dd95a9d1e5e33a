"""What a note can say about the table. Every figure is the engine's, taken from the position on the screen."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from handfoot.engine.cards import RANK, WILDS, Cards, count_in, in_order
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import Meld, books_among, wilds_to_start
from handfoot.engine.moves import Discard, Move
from handfoot.engine.pile import cards_taken, pile_obstacle
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import cards_left, score_round
from handfoot.engine.state import Round
from handfoot.hands.script import kind_of, read_seat
from handfoot.lessons.facts import fact
from handfoot.lessons.goals import MEASURES, Attempt
from handfoot.wording.seats import seat_name
from handfoot.wording.words import books_phrase, cards_phrase, counted, points

_US, _THEM = 0, 1


class Scene(NamedTuple):
    """What one step plays."""

    states: tuple[Round, ...]  # before, then after each move
    moves: tuple[Move, ...]
    named: Mapping[str, Round]  # where the choices that have a `name` led

    @property
    def before(self) -> Round:
        return self.states[0]

    @property
    def now(self) -> Round:
        return self.states[-1]

    def measure(self, name: str) -> object:
        """Return one of a hand's measures, or else a lesson's, or else a fact about the house."""
        word, _, argument = name.partition(" ")
        if word in _OF_SOMETHING:
            return _OF_SOMETHING[word](self, argument)
        if name in _PLAIN:
            return _PLAIN[name](self)
        if name in MEASURES:
            return MEASURES[name](Attempt(self.before, self.moves, self.now))
        return fact(self.now.rules, name)


def _meld(state: Round, team: int, rank: str) -> Meld:
    return next((meld for meld in reversed(state.teams[team].melds) if meld.rank == rank), Meld(rank, (), 0))


def _missing(state: Round, team: int) -> tuple[str, int]:
    missing = books_missing(books_among(state.teams[team].melds, state.rules), state.number, state.rules)
    return books_phrase(missing, "more "), missing.total


def _on_table(state: Round, team: int) -> Cards:
    return tuple(card for meld in state.teams[team].melds for card in meld.cards)


def _laid(scene: Scene, team: int) -> Cards:
    return tuple((Counter(_on_table(scene.now, team)) - Counter(_on_table(scene.before, team))).elements())


def _drawn(scene: Scene) -> Cards:
    """Return what the reader's latest draw or pickup brought into the hand."""
    turns = zip(scene.states, scene.states[1:], strict=False)
    before, after = [(old, new) for old, new in turns if old.to_move == 0 and old.phase == "draw"][-1]
    return tuple((Counter(after.players[0].hand) - Counter(before.players[0].hand)).elements())


def _buried(scene: Scene) -> Cards:
    pile = scene.now.pile
    return in_order(pile[1 : cards_taken(pile, scene.now.rules)])


def _thrown(scene: Scene) -> str:
    return next(move.card for move in scene.moves if isinstance(move, Discard))


def _cost(state: Round, cards: Cards) -> int:
    return sum(state.rules.cost[card] for card in cards)


def lead_of(state: Round) -> int:
    ours, theirs = score_round(state)
    return ours.total - theirs.total


def _result(state: Round) -> str:
    ours, theirs = score_round(state)
    return f"{points(ours.total)} to their {points(theirs.total)}"


def _held_by(state: Round, seat: str) -> Cards:
    player = state.players[read_seat(seat)]
    return player.hand + player.foot


def _could_meld(hand: Cards, rules: Rules) -> bool:
    """Return whether the cards hold any new meld."""
    wilds, ranks = count_in(hand, WILDS), Counter(RANK[card] for card in hand if card not in WILDS)
    needed = (wilds_to_start(count, rules) for count in ranks.values())
    return any(each is not None and each <= wilds for each in needed)


_PLAIN: dict[str, Callable[[Scene], object]] = {
    "drawn": lambda s: cards_phrase(_drawn(s)),
    "laid_worth": lambda s: s.now.rules.worth(_laid(s, _US)),
    "thrown_cost": lambda s: _cost(s.now, (_thrown(s),)),
    "dearest_held": lambda s: max(_cost(s.now, (card,)) for card in s.now.players[0].hand),
    "pile_open": lambda s: not pile_obstacle(s.now),
    "buried": lambda s: cards_phrase(_buried(s)),
    "our_books": lambda s: books_phrase(books_among(s.now.teams[_US].melds, s.now.rules)) or "no books",
    "their_book_count": lambda s: books_among(s.now.teams[_THEM].melds, s.now.rules).total,
    "their_melds": lambda s: len(s.now.teams[_THEM].melds),
    "we_need": lambda s: _missing(s.now, _US)[0],
    "they_need": lambda s: _missing(s.now, _THEM)[0],
    "we_lack": lambda s: _missing(s.now, _US)[1],
    "they_lack": lambda s: _missing(s.now, _THEM)[1],
    "they_lacked": lambda s: _missing(s.before, _THEM)[1],
    "their_leftovers": lambda s: counted(len(cards_left(s.now, _THEM)), "card"),
    "lead": lambda s: lead_of(s.now),
    "result": lambda s: _result(s.now),
    "over": lambda s: s.now.is_over,
    "who_is_out": lambda s: seat_name(s.now, s.now.out.seat) if s.now.out else "",
}
_OF_SOMETHING: dict[str, Callable[[Scene, str], object]] = {
    "hand": lambda s, kind: sum(kind_of(card) == kind for card in s.now.players[0].hand),
    "on_top": lambda s, kind: bool(s.now.pile) and kind_of(s.now.pile[0]) == kind,
    "ours": lambda s, rank: len(_meld(s.now, _US, rank).cards),
    "theirs": lambda s, rank: len(_meld(s.now, _THEM, rank).cards),
    "wilds_on": lambda s, rank: _meld(s.now, _US, rank).wilds,
    "their_wilds_on": lambda s, rank: _meld(s.now, _THEM, rank).wilds,
    "short": lambda s, rank: s.now.rules.short_of_book(len(_meld(s.now, _US, rank).cards)),
    "they_are_short": lambda s, rank: s.now.rules.short_of_book(len(_meld(s.now, _THEM, rank).cards)),
    "count": lambda s, seat: len(s.now.players[read_seat(seat)].hand),
    "holding": lambda s, seat: counted(len(s.now.players[read_seat(seat)].hand), "card"),
    "has_foot": lambda s, seat: bool(s.now.players[read_seat(seat)].foot),
    "could_meld": lambda s, seat: _could_meld(s.now.players[read_seat(seat)].hand, s.now.rules),
    "caught_with": lambda s, seat: counted(len(_held_by(s.now, seat)), "card"),
    "caught_for": lambda s, seat: _cost(s.now, _held_by(s.now, seat)),
    "result_of": lambda s, name: _result(s.named[name]),
    "gain_over": lambda s, name: lead_of(s.now) - lead_of(s.named[name]),
}
