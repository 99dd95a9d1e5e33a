"""Print positions from self-play in which a goal can be met, but the obvious play fails."""

import argparse
from collections import Counter
from collections.abc import Iterator

from handfoot.coach.layouts import Line
from handfoot.coach.selfplay import LEVELS
from handfoot.engine.cards import RANK, WILDS, Cards, in_order
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.game import new_game
from handfoot.engine.laying import open_meld
from handfoot.engine.melds import Meld, books_among
from handfoot.engine.moves import Group, Lay, Target
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.turn import play, refusal_of
from handfoot.engine.view import view_from
from handfoot.files.toml import Table, written
from handfoot.houses import HOUSE_IDS, built_in
from handfoot.houses.house import DEFAULT_HOUSE
from handfoot.notation.moves import move_text
from handfoot.puzzles.file import Puzzle
from handfoot.puzzles.goals import Goal
from handfoot.puzzles.proof import goal_of
from handfoot.wording.words import cards_phrase

MOST_CARDS = 11
FEWEST_CARDS = 4
MOST_TO_OPEN_WITH = 14
FEWEST_OPENINGS = 10
_SCORE_A_ROUND = 2500


def turns(rules: Rules, seed: int) -> Iterator[Round]:
    """Yield each turn of a round, just after its draw. A strong team plays a gentle one."""
    state = new_game(rules, seed=seed).round
    while not state.is_over:
        player = LEVELS["gentle" if state.to_move % 2 else "strong"]
        for move in player(view_from(state, state.to_move)):
            before, state = state, play(state, move)
            if before.phase == "draw" and state.phase == "play":
                yield state


def obvious_lays(state: Round) -> Iterator[Lay]:
    """Yield what a hasty player tries, in order: naturals that fit, a wild for each pair, then wilds toward a book."""
    hand, melds = state.player.hand, state.team.melds
    wilds = tuple(card for card in hand if card in WILDS)
    ranks = Counter(RANK[card] for card in hand if card not in WILDS)
    naturals = {rank: tuple(card for card in hand if RANK[card] == rank) for rank, _ in ranks.most_common()}
    for rank, cards in naturals.items():
        yield Lay((Group(cards, None if open_meld(melds, rank, state.rules) is not None else Target(rank)),))
    if wilds:
        yield from (Lay((Group(cards + wilds[:1]),)) for cards in naturals.values())
        nearest = sorted(enumerate(melds), key=lambda each: (each[1].is_book(state.rules), -len(each[1].cards)))
        yield from (
            Lay((Group(wilds[:1], Target(place=place)),)) for place, meld in nearest if not _is_clean_book(meld, state)
        )


def _is_clean_book(meld: Meld, state: Round) -> bool:
    return meld.kind == "clean" and meld.is_book(state.rules)


def obvious_failure(goal: Goal) -> tuple[Line, str] | None:
    """Return the obvious play as far as the move that loses the goal, with the cause, if there is such a move."""
    line = Line((), goal.start)
    while not goal.is_decided(line.end):
        if not (lay := next((each for each in obvious_lays(line.end) if not refusal_of(line.end, each)), None)):
            return None
        line = line.then(lay)
        if miss := goal.miss(line.end):
            return line, miss.cause
    return None


def goals_at(state: Round) -> Iterator[tuple[str, Table]]:
    if not state.player.foot:
        yield from (("out", {}), ("best", {}))
        return
    books = books_among(state.team.melds, state.rules)
    yield from (("foot", {}), ("foot", {"no_discard": True}))
    yield from (("foot", {"books": books.total + 2}), ("foot", {"clean_books": books.clean + 1}))


def _written_meld(cards: Cards) -> str:
    return cards_phrase(in_order(cards))


def candidate(kind: str, table: Table, rules: Rules) -> Table | None:
    """Return the position with its solution and its trap, if it makes a puzzle."""
    try:
        goal = goal_of(Puzzle("", kind, "", "", table), rules)
    except ImpossibleError:
        return None
    if not (solution := next(goal.solutions(goal.start), None)) or not (failure := obvious_failure(goal)):
        return None
    lines = {"solution": solution.moves, "trap": failure[0].moves}
    return table | {key: list(map(move_text, moves)) for key, moves in lines.items()} | {"fails": failure[1]}


def trimmed(kind: str, found: Table, rules: Rules) -> Table:
    """Return the puzzle without the melds that it can spare, down to a table that a phone shows well."""
    melds = found["ours"].split("; ")
    for meld in reversed(melds) if len(melds) > 6 else ():
        fewer = found | {"ours": "; ".join(other for other in melds if other is not meld)}
        if (smaller := candidate(kind, fewer, rules)) and smaller["fails"] == found["fails"]:
            return trimmed(kind, smaller, rules)
    return found


def opening_candidate(position: Table, rules: Rules) -> Table | None:
    """Return a puzzle if, of the hand's many openings, just one makes a round's minimum exactly, in several melds."""
    for number in range(2, 5):
        table = position | {"round": number, "score": _SCORE_A_ROUND * (number - 1)}
        try:
            anyhow = goal_of(Puzzle("", "open", "", "", table), rules)
        except ImpossibleError:
            return None
        goal = anyhow._replace(points=anyhow.start.needed_to_open(anyhow.start.team))
        exact, lines = list(goal.solutions(goal.start)), list(anyhow.finishes(goal.start))
        if goal.points and len(exact) == 1 and len(exact[0].end.team.melds) > 1 and len(lines) >= FEWEST_OPENINGS:
            fewest_cards = max(
                (line for line in lines if goal.miss(line.end)), key=lambda line: len(line.end.player.hand)
            )
            moves = {"solution": [move_text(exact[0].moves[0])], "trap": [move_text(fewest_cards.moves[0])]}
            return table | {"points": goal.points} | moves | {"fails": "points"}
    return None


def _is_promising(state: Round) -> bool:
    """Return whether the hand fits a phone, has a wild to place, and has at most one card that can go nowhere."""
    hand, ranks = state.player.hand, {meld.rank for meld in state.team.melds}
    strays = Counter(RANK[card] for card in hand if card not in WILDS and RANK[card] not in ranks)
    is_handy = FEWEST_CARDS <= len(hand) <= MOST_CARDS and not WILDS.isdisjoint(hand)
    return is_handy and bool(ranks) and list(strays.values()).count(1) <= 1


def mine(house: str, seeds: range) -> Iterator[tuple[str, Table]]:
    """Yield the first puzzle of each kind in each round."""
    rules = built_in(house).rules
    for seed in seeds:
        kinds = set()
        for state in turns(rules, seed):
            position = {"mined": f"{house} {seed}", "hand": " ".join(in_order(state.player.hand))}
            may_open = not state.team.melds and len(state.player.hand) <= MOST_TO_OPEN_WITH
            if may_open and (opening := opening_candidate(position, rules)):
                yield "open", opening
            if not _is_promising(state):
                continue
            position["ours"] = "; ".join(_written_meld(meld.cards) for meld in state.team.melds)
            for kind, conditions in goals_at(state):
                if kind not in kinds and (found := candidate(kind, position | conditions, rules)):
                    kinds.add(kind)
                    yield kind, trimmed(kind, found, rules)
                    break


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.puzzles.mine", description=__doc__)
    parser.add_argument("--rules", choices=HOUSE_IDS, default=DEFAULT_HOUSE)
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    parser.add_argument("--rounds", type=int, default=100)
    options = parser.parse_args()
    for kind, table in mine(options.rules, range(options.seed, options.seed + options.rounds)):
        lines = (f"{key} = {written(value)}" for key, value in table.items())
        print(f"[[puzzles]]  # {kind}", *lines, sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
