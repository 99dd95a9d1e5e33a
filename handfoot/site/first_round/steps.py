"""The guided round's steps. Each teaches the one rule that its move needs, and the engine plays every move."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from handfoot.engine.cards import RANK, Cards
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.moves import Discard, Draw, Group, Lay, Move
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.lessons.example import cards_of
from handfoot.lessons.facts import fill
from handfoot.lessons.goals import Attempt
from handfoot.site.first_round.deal import Ranks, Turn, stacked_deal
from handfoot.wording.words import points


class Words(NamedTuple):
    say: str  # as in a lesson file. "{chosen}" is what the move's cards are worth.
    do: str
    when: str = ""  # of the table before the move. The first words that hold are used.
    assumes: str = ""  # of the table after it


class Step(NamedTuple):
    say: str
    do: str
    earlier: Round  # before what has just happened
    state: Round
    move: Move


_DRAW = "Tap Draw."
_MELD = "Three or more of a kind make a meld."
_SCRIPT: tuple[tuple[Words, ...], ...] = (
    (
        Words(
            "You and your partner play against Left and Right. You score by laying down matching cards "
            "from your hand. A turn starts with drawing {cards first_draw}.",
            _DRAW,
            assumes="cards_gained = {first_draw}",
        ),
    ),
    (
        Words(
            f"{_MELD} Your team’s first melds must add up to {{minimum}} points. That’s called opening. "
            "Kings and queens are {worth KS} each, so yours make {chosen}.",
            "Tap each gold card, then Meld.",
            when="minimum",
            assumes="smallest_meld.size = 3, to_open = {minimum}, {chosen} > {minimum}, {worth KS} = {worth QS}",
        ),
        Words(
            f"{_MELD} You have two: kings and queens. Laying down your team’s first meld is called opening.",
            "Tap each gold card, then Meld.",
            assumes="smallest_meld.size = 3",
        ),
    ),
    (
        Words(
            "You’re open! A turn ends with throwing one card away. Your 4 matches nothing.",
            "Tap the 4, then Discard.",
            assumes="turn_over",
        ),
    ),
    (
        Words(
            "The others have had their turns. Partners share their melds: yours added to your kings, "
            "and laid down some jacks.",
            _DRAW,
        ),
    ),
    (
        Words(
            "Another king! A meld of {book.size} cards is a book, and books earn the big points.",
            "Tap the king, then Meld.",
            assumes="clean_books = 1, bonus_gained = {bonus K}",
        ),
    ),
    (
        Words(
            "That’s a book, worth {bonus K} extra. It’s called clean because every card in it is a real king. "
            "You can add to your partner’s melds, too.",
            "Tap each gold card, then Meld.",
        ),
    ),
    (
        Words(
            "2s and jokers are wild: they stand in for a missing card. So two 8s and a 2 make a meld.",
            "Tap all three, then Meld.",
            assumes="which_are_wild = with_jokers, held = 1",
        ),
    ),
    (
        Words(
            "One card left. But you were dealt a second stack, called your foot. "
            "You pick it up when your hand is gone.",
            "Tap the 6, then Discard.",
            assumes="in_foot",
        ),
    ),
    (Words("These new cards are your foot. The others have played, and your partner added to the queens.", _DRAW),),
    (
        Words(
            "Your queens are two cards short of a book. You have one queen, and a wild to stand in for the other.",
            "Tap the queen and the joker, then Meld.",
            assumes="dirty_books = 1, bonus_gained = {bonus dirty}",
        ),
    ),
    (
        Words(
            "A book with a wild in it is called dirty. It’s worth {bonus dirty} extra. "
            "Now lay down your 9s and aces: each card scores too, and an ace is {worth AS}.",
            "Tap each gold card, then Meld.",
        ),
    ),
    (
        Words(
            "Playing the last card of your foot is called going out. To do that, your team needs {books_needed} "
            "in all. You aren’t there yet.",
            "Discard the 4.",
            when="books_short",
        ),
        Words(
            "Playing the last card of your foot is called going out. Not yet: two 5s aren’t a meld.", "Discard the 4."
        ),
    ),
    (Words("Your partner has finished two more books. All you need is another 5.", _DRAW, when="books >= 4"),),
    (Words("There it is. That makes three 5s.", "Tap the 5s, then Meld."),),
    (
        Words(
            "Your team has the books it needs, and you have one card left.",
            "Discard it to go out.",
            when="needs_books, not books_short",
            assumes="out = discard",
        ),
        Words("You have one card left.", "Discard it to go out.", assumes="out = discard"),
    ),
)


def _held(ranks: Ranks, state: Round) -> Cards:
    counts = Counter(ranks)
    return tuple(card for rank in counts for card in [c for c in state.player.hand if RANK[c] == rank][: counts[rank]])


def _played(turn: Turn, state: Round) -> Iterator[tuple[Round, Move]]:
    """Yield each of the turn's moves, after the round that it is made in."""
    yield state, Draw()
    state = play(state, Draw())
    for melds in turn.lays:
        yield state, (lay := Lay(tuple(Group(_held(meld, state)) for meld in melds if meld)))
        state = play(state, lay)
    for card in _held([turn.discard], state):
        yield state, Discard(card)


def _step(choices: tuple[Words, ...], earlier: Round, before: Round, move: Move, after: Round) -> Step:
    rules = before.rules

    def filled(text: str) -> str:
        return text.replace("{chosen}", points(rules.worth(cards_of(move))))

    words = next((each for each in choices if Attempt(before, (), before).meets(each.when)), None)
    if not words or not Attempt(before, (move,), after).meets(filled(words.assumes)):
        raise ImpossibleError(f"These words are not true here: {choices[-1].say}")
    return Step(fill(filled(words.say), rules), words.do, earlier, before, move)


def guided_round(rules: Rules) -> tuple[list[Step], Round]:
    """Return the reader's steps and the finished round. Raise InputError or Refusal if they do not hold."""
    state, turns = stacked_deal(rules)
    script, to_play = iter(_SCRIPT), [iter(each) for each in turns]
    steps: list[Step] = []
    earlier = state
    while not state.is_over:
        if not (turn := next(to_play[state.to_move], None)):
            raise ImpossibleError("The guided round does not end.")
        for before, move in _played(turn, state):
            state = play(before, move)
            if before.to_move == 0:
                steps.append(_step(next(script), earlier, before, move, state))
                earlier = before
    return steps, state
