"""`handfoot referee`."""

import argparse
import json
import sys

from handfoot.cli.command import Commands, add_command
from handfoot.cli.records import add_file_arguments, record_at
from handfoot.notation.moves import move_text
from handfoot.referee.record import ruling_json, rulings_on

_EXAMPLE = """a record looks like this:
  rules = "social-club"
  pile = "KS 7H 4S 9D 5C 8H JD"
  [[players]]
  hand = "KH KD AS AH AD 9C"
"""
_QUESTIONS = {"open": "Open", "take": "Take the pile", "out": "Go out"}


def add_commands(commands: Commands) -> None:
    summary = "say whether the player to move can open, take the pile and go out"
    add_file_arguments(add_command(commands, "referee", _referee, summary, _EXAMPLE))


def _referee(options: argparse.Namespace) -> int:
    record = record_at(options.file)
    replay = record.replay()
    state, refusal = replay.end, replay.refusal
    rulings = rulings_on(state)._asdict()
    if refusal:
        print(f"Move {len(replay.moves)} is refused, so this is the table before it. {refusal}", file=sys.stderr)
    if options.json:
        seat = None if state.is_over else state.to_move + 1
        print(json.dumps({"to_move": seat} | {name: ruling_json(ruling) for name, ruling in rulings.items()}))
    else:
        print(f"{record.house.name}, round {state.number}" + ("" if state.is_over else f", seat {state.to_move + 1}"))
        for name, ruling in rulings.items():
            word = {True: "Yes. ", False: "No. ", None: ""}[ruling.allowed]
            print(f"\n{_QUESTIONS[name]}: {word}{ruling.reason} (Rule: {ruling.rule})")
            for line in [*map(move_text, ruling.moves), *([f"For a Yes: {ruling.remedy}."] if ruling.remedy else [])]:
                print(f"  {line}")
    return 1 if refusal else 0
