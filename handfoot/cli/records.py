"""`handfoot replay` and `handfoot score`."""

import argparse
import json
import sys
from collections.abc import Sequence

from handfoot.cli.command import Commands, add_command
from handfoot.engine.cards import in_order
from handfoot.engine.errors import UnreadableError
from handfoot.engine.scoring import Score, score_round
from handfoot.engine.state import Round
from handfoot.notation.moves import move_text
from handfoot.records.record import MOST_BYTES, Record, load_record, read_record
from handfoot.records.report import replay_json, score_json
from handfoot.wording.words import counted, points

_REPLAY_EXAMPLE = """a record looks like this:
  rules = "social-club"
  stock = "4D 6C"
  moves = ["draw", "meld AS AH AD", "discard 4D"]
  [[players]]
  hand = "AS AH AD 2C 9C"
"""
_SCORE_EXAMPLE = """a record looks like this:
  rules = "reconciled"
  [[teams]]
  melds = ["seven kings", "5S 5H 2D"]
  left = "4C, a red 3"
  [[teams]]
  left = "AS JK"
"""


def add_commands(commands: Commands) -> None:
    for parser in (
        add_command(commands, "replay", _replay, "play a record's moves and show where they lead", _REPLAY_EXAMPLE),
        add_command(commands, "score", _score, "add up a finished round, line by line", _SCORE_EXAMPLE),
    ):
        add_file_arguments(parser)


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record in TOML, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON for programs")


def record_at(file: str) -> Record:
    if file != "-":
        return load_record(file)
    from handfoot.files.text import read_stream

    if sys.stdin is None:
        raise UnreadableError("Standard input is closed. Name a file instead.")
    return read_record(read_stream(sys.stdin.buffer, MOST_BYTES))


def _replay(options: argparse.Namespace) -> int:
    record = record_at(options.file)
    replay = record.replay()
    if options.json:
        print(json.dumps(replay_json(replay)))
    else:
        print(f"{record.house.name}, round {replay.end.number}")
        for n, (state, move) in enumerate(zip(replay.states, replay.moves, strict=False), 1):
            print(f"{n:>3}. Seat {state.to_move + 1}: {move_text(move)}")
        if replay.refusal:
            print(f"Move {len(replay.moves)} is refused. {replay.refusal} (Rule: {replay.refusal.rule})")
        _print_state(replay.end)
    return 1 if replay.refusal else 0


def _score(options: argparse.Namespace) -> int:
    record = record_at(options.file)
    scores = record.score()
    if options.json:
        print(json.dumps(score_json(scores)))
    else:
        print(record.house.name)
        _print_scores(scores)
    return 0


def _print_state(state: Round) -> None:
    print()
    for n, player in enumerate(state.players, 1):
        foot = f"{counted(len(player.foot), 'card')} in the foot" if player.foot else "in the foot"
        print(f"Seat {n}: {' '.join(in_order(player.hand)) or 'no cards'} ({foot})")
    for n, team in enumerate(state.teams, 1):
        laid = [" ".join(cards) for cards in (*(meld.cards for meld in team.melds), team.laid_threes) if cards]
        print(f"Team {n}: {' | '.join(laid) or 'has not opened'}")
    top = f", {state.pile[0]} on top" if state.pile else ""
    print(f"Draw pile: {counted(len(state.stock), 'card')}. Discard pile: {counted(len(state.pile), 'card')}{top}.\n")
    if state.is_over:
        print("The round is over.")
        _print_scores(score_round(state))
    else:
        print(f"Seat {state.to_move + 1} is up: {'draw' if state.phase == 'draw' else 'meld or discard'}.")


def _print_scores(scores: Sequence[Score]) -> None:
    for n, score in enumerate(scores, 1):
        print(f"\nTeam {n}")
        for label, amount in [*((line.label, line.points) for line in score.lines), ("Total", score.total)]:
            print(f"  {label:<42}{points(amount):>8}")
