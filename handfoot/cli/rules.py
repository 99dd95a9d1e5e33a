"""`handfoot rules`."""

import argparse
import textwrap

from handfoot.cli.command import HOUSE_HELP, Commands, add_command
from handfoot.houses import DEFAULT_HOUSE, load_house
from handfoot.houses.file import house_toml
from handfoot.houses.house import House
from handfoot.houses.sources import remarks_on
from handfoot.subjects.rulebook import CHAPTERS, said


def add_commands(commands: Commands) -> None:
    example = "example:\n  handfoot rules social-club --toml > ours.toml"
    parser = add_command(commands, "rules", _rules, "print a house's whole rules", example)
    parser.add_argument("house", metavar="ID", nargs="?", default=DEFAULT_HOUSE, help=HOUSE_HELP)
    parser.add_argument("--toml", action="store_true", help="print a house file with every option written out")


def _rules(options: argparse.Namespace) -> int:
    house = load_house(options.house)
    if options.toml:
        print(house_toml(house), end="")
    else:
        _print_rules(house)
    return 0


def _print_rules(house: House) -> None:
    print(f"Hand and Foot: {house.name}\n{textwrap.fill(house.about, 100)}")
    for chapter in CHAPTERS:
        print(f"\n{chapter.title.upper()}")
        for rule in chapter.rules:
            print(f"\n{rule.title} [{rule.id}]")
            note = f"Note, not enforced: {house.notes[rule.id]}" if rule.id in house.notes else ""
            remarks = [
                f"({remark.label}: {remark.reason})"
                for remark in remarks_on(said(rule.id, house.rules), house, rule.id)
            ]
            for paragraph in filter(None, (rule.said(house.rules).words(), note, *remarks)):
                print(textwrap.fill(paragraph, 100, initial_indent="  ", subsequent_indent="  "))
            for label, figure in rule.said(house.rules).lines:
                print(f"    {label:<40}{figure}")
