"""Ways to play one decision, and what each is worth.

A decision is whether to pick up the pile, or else all that is played from there until the turn ends or new cards show.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from handfoot.coach.hints import shows_new_cards
from handfoot.coach.outlook import outlook
from handfoot.coach.player import why_stay_in
from handfoot.engine.cards import Cards
from handfoot.engine.laying import Melds
from handfoot.engine.moves import Discard, Draw, Lay, Move, Take
from handfoot.engine.pile import cards_taken, drawn_with_top
from handfoot.engine.state import Round, Way
from handfoot.engine.turn import play, refusal_of
from handfoot.engine.view import View, view_from

_A_LOST_GAME = 1500


class Line(NamedTuple):
    states: tuple[Round, ...]  # before, then after each move
    moves: tuple[Move, ...]

    def after(self, move: Move) -> "Line":
        return Line((*self.states, play(self.states[-1], move)), (*self.moves, move))

    def since(self, count: int) -> "Line":
        return Line(self.states[count:], self.moves[count:])

    @property
    def is_complete(self) -> bool:
        return bool(self.moves) and ends_decision(self.states[-2], self.moves[-1], self.states[-1])

    @property
    def melds(self) -> Melds:
        start = self.states[0]
        return self.states[-1].teams[start.team_of(start.to_move)].melds

    @property
    def melded(self) -> Cards:
        groups = (group for move in self.moves if isinstance(move, Lay | Take) for group in move.groups)
        return tuple(card for group in groups for card in group.cards)

    @property
    def cards(self) -> Cards:
        """Return all the cards that left the hand."""
        return self.melded + tuple(move.card for move in self.moves if isinstance(move, Discard))

    @property
    def is_through(self) -> bool:
        return shows_new_cards(self.states[0], self.states[-1])

    @property
    def way_out(self) -> Way | None:
        player = self.states[0].player
        if player.foot or len(self.cards) < len(player.hand) or self.new_cards:
            return None
        return "discard" if isinstance(self.moves[-1], Discard) else "meld"

    @property
    def throws_game(self) -> bool:
        """Return whether the line goes out when that would probably lose the game."""
        start = self.states[0]
        return bool(self.way_out) and why_stay_in(view_from(start, start.to_move)) == "behind"

    @property
    def new_cards(self) -> int:
        start, first = self.states[0], self.moves[0]
        if isinstance(first, Take):
            return cards_taken(start.pile, start.rules) - bool(first.groups) + drawn_with_top(start.number, start.rules)
        return start.rules.draws(start.number) if isinstance(first, Draw) else 0

    def opening_move(self) -> Move:
        """Return the first move, joined by the lays that follow it if one lay can do the work of all."""
        lays = [move for move in self.moves if isinstance(move, Lay)]
        if len(lays) > 1 and self.moves[0] is lays[0]:
            whole = Lay(tuple(group for lay in lays for group in lay.groups))
            if not refusal_of(self.states[0], whole):
                return whole
        return self.moves[0]

    def worth(self) -> float:
        start = self.states[0]
        hand = tuple((Counter(start.player.hand) - Counter(self.cards)).elements())
        view = view_from(start, start.to_move)
        worth = outlook(view, self.melds, hand, new_cards=self.new_cards, is_through=self.is_through, way=self.way_out)
        return worth - _A_LOST_GAME if self.throws_game else worth


def ends_decision(before: Round, move: Move, after: Round) -> bool:
    return isinstance(move, Draw | Take | Discard) or after.phase != before.phase or shows_new_cards(before, after)


def line_by(player: Callable[[View], Sequence[Move]], state: Round) -> Line:
    """Return the decision as this player would make it."""
    line = Line((state,), ())
    while not line.is_complete:
        line = line.after(player(view_from(line.states[-1], state.to_move))[0])
    return line
