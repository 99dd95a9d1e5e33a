"""Computer players against each other, for figures about the houses and about the players."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from handfoot.coach.gentle import choose_gently
from handfoot.coach.player import choose_moves
from handfoot.engine.deal import deal
from handfoot.engine.errors import Refusal
from handfoot.engine.game import Game, new_game, winners_of
from handfoot.engine.moves import Move, Take
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import View, view_from

Player = Callable[[View], Sequence[Move]]

LEVELS: dict[str, Player] = {"gentle": choose_gently, "strong": choose_moves}
# Far beyond any real round, which the stock's size bounds.
MOST_MOVES = 20_000


class Played(NamedTuple):
    end: Round
    moves: int
    turns: int
    takes: int
    was_refused: bool


def play_round(state: Round, by_team: Sequence[Player]) -> Played:
    """Play the round out. Play stops early at a refused move, or if the round seems endless."""
    moves = turns = takes = 0
    while state.phase != "over" and moves < MOST_MOVES:
        seat = state.to_move
        turns += state.phase == "draw"
        for move in by_team[seat % len(by_team)](view_from(state, seat)):
            try:
                state = play(state, move)
            except Refusal:
                return Played(state, moves, turns, takes, was_refused=True)
            moves += 1
            takes += type(move) is Take
    return Played(state, moves, turns, takes, was_refused=False)


def rounds_played(rules: Rules, seats: int, seed: int, player: Player = choose_moves) -> Iterator[Played]:
    """Yield the rounds of one game after another, without end."""
    while True:
        start = new_game(rules, players=seats, seed=seed).round
        while True:
            yield (played := play_round(start, [player]))
            # A Game would score the round again for each question.
            totals = Game(played.end).totals
            if not played.end.is_over or winners_of(rules, totals, start.number, extra_round=False):
                break
            start = deal(rules, seats, totals, start.number + 1, seed)
        seed += 1_000_003


def play_game(game: Game, by_team: Sequence[Player]) -> Game:
    while True:
        game = game._replace(round=play_round(game.round, by_team).end)
        if game.winners:
            return game
        game = game.next_round()


def summary(rounds: Iterable[Played]) -> dict[str, int]:
    """Return counts over the rounds, and the quartiles of a team's score."""
    counts = Counter(
        dict.fromkeys(
            ("rounds", "moves", "turns", "takes", "went_out", "stock_ran_out", "reshuffled", "refused", "unfinished"), 0
        )
    )
    scores: Counter[int] = Counter()
    for end, moves, turns, takes, was_refused in rounds:
        counts.update(
            rounds=1, moves=moves, turns=turns, takes=takes, refused=int(was_refused), unfinished=int(not end.is_over)
        )
        counts.update(
            went_out=int(bool(end.out)),
            stock_ran_out=int(end.is_over and not end.out),
            reshuffled=int(end.reshuffles > 0),
        )
        scores.update(score.total for score in score_round(end))
    ordered = sorted(scores.elements())
    spread = {f"score_{name}": ordered[len(ordered) * n // 4] for n, name in enumerate(("low", "median", "high"), 1)}
    return {**counts, **spread}
