"""`handfoot rules`."""

import argparse
import textwrap

from handfoot.cli.command import HOUSE_HELP, Commands, add_command
from handfoot.houses import DEFAULT_HOUSE, base_of, load_house
from handfoot.houses.file import house_toml
from handfoot.houses.house import House
from handfoot.houses.replacing import replacing_notes, standing
from handfoot.houses.sources import remarks_on
from handfoot.subjects.rule import Rule
from handfoot.subjects.rulebook import CHAPTERS
from handfoot.views.club_words import text_in_club_words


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
    print("\n".join(filter(None, [f"Hand and Foot: {house.name}", house.heading])))
    print(textwrap.fill(house.about, 100))
    if house.inherited:
        print(f"Anything that these rules don’t set is inherited from {base_of(house).name}.")
    for chapter in CHAPTERS:
        print(f"\n{text_in_club_words(chapter.title, house).upper()}")
        for rule in chapter.rules:
            _print_rule(rule, house)


def _print_rule(rule: Rule, house: House) -> None:
    print(f"\n{text_in_club_words(rule.title, house)} [{rule.id}]")
    words = standing(rule.said(house.rules), house)
    noted = dict.fromkeys([*replacing_notes(rule.said(house.rules), house), rule.id])
    notes = [
        f"{'Own rule' if each in house.replaced else 'Note'}, not enforced: {house.notes[each]}"
        for each in noted
        if each in house.notes
    ]
    remarks = [f"({remark.label}: {remark.reason})" for remark in remarks_on(words, house, rule.id)]
    for paragraph in filter(None, (text_in_club_words(words.words(), house), *notes, *remarks)):
        print(textwrap.fill(paragraph, 100, initial_indent="  ", subsequent_indent="  "))
    for label, figure in words.lines:
        print(f"    {text_in_club_words(label, house):<40}{text_in_club_words(figure, house)}")
