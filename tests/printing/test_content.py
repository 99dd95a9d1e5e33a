"""What each printed item says, before it is laid out."""

import json
import re

import pytest

from handfoot.houses import HOUSE_IDS, built_in, house_from_text, main_houses
from handfoot.printing.items import ITEMS, Order, document_for
from handfoot.printing.model import texts_in
from handfoot.printing.to_html import document_html
from handfoot.printing.typst_data import typst_data
from handfoot.subjects.rulebook import RULES, said
from tests.support.random_houses import random_house
from tests.support.sheets import SHEETS

USUAL = built_in("reconciled")
HOUSES = [*map(built_in, HOUSE_IDS), *SHEETS.values(), *map(random_house, range(12))]
each_house = pytest.mark.parametrize("house", HOUSES, ids=lambda house: house.name)


def document(item, house):
    return document_for(item, Order(house, (house,), USUAL))


def words_in(item, house):
    return " ".join(texts_in(document(item, house))).replace("*", "").replace("\xa0", " ")


def section(title, house, item="cheat-sheet"):
    return next(each for each in document(item, house).sections if each.title == title)


def cards_in(figure):
    return [card for heap in figure.picture for card in heap.cards]


@each_house
def test_no_short_form_sentence_or_scoring_line_is_dropped(house):
    everything = said(" ".join(rule.id for rule in RULES.values() if house.uses(rule)), house.rules)
    lines = [" ".join(line) for line in said("score_items", house.rules).lines]
    wanted = dict.fromkeys(("cheat-sheet", "large-print"), said(" ".join(RULES), house.rules).parts("short") + lines)
    wanted |= dict.fromkeys(("score-sheet", "score-card", "table-card"), lines) | {"booklet": everything.parts("text")}
    for item, parts in wanted.items():
        printed = words_in(item, house)
        assert [part for part in parts if part.replace("\xa0", " ") not in printed] == [], item


@pytest.mark.parametrize("house", HOUSE_IDS)
def test_every_mark_is_explained(house):
    for item in ITEMS:
        sheet = document_for(item, Order(built_in(house), main_houses(), USUAL))
        marks = set(re.findall(r"[*†°§]+", " ".join(texts_in(sheet.sides))))
        assert marks == {line.split()[0] for line in sheet.key if line.startswith("*")}, item


def test_the_cheat_sheet_starts_with_what_is_looked_up_most():
    opening, going_out, pile, values, *_ = document("cheat-sheet", USUAL).sections
    assert [tile.value for tile in opening.tiles] == ["50", "90", "120", "150", "180"]
    assert [(tile.label, len(tile.picture)) for tile in going_out.tiles] == [("2 clean", 2), ("2 dirty", 2)]
    assert [tile.label for tile in pile.tiles] == ["Top 5", "Your pair", "Blocked"]
    assert [(len(cards_in(tile)), tile.value) for tile in values.tiles[:4]] == [
        (1, "50"),
        (2, "20"),
        (6, "10"),
        (4, "5"),
    ]


@pytest.mark.parametrize(("settings", "size", "wild"), [("book_size = 8", 8, "JK"), ("jokers = 0", 7, "2S")])
def test_a_pictured_book_has_the_right_card_on_top(settings, size, wild):
    clean, dirty = map(cards_in, section("Books", house_from_text(settings)).figures)
    assert (len(clean), len(dirty)) == (size, size)
    assert (clean[-1], dirty[-1], dirty[0]) == ("KH", "9C", wild)


def test_a_plain_book_is_never_pictured_in_a_rank_with_its_own_bonus():
    clean, _ = section("Books", house_from_text("bonus_books = { K = 900 }")).figures
    assert (cards_in(clean)[-1], clean.value) == ("QH", "+500")


@pytest.mark.parametrize("rounds", range(1, 13))
@pytest.mark.parametrize(("settings", "teams"), [("", 2), ("always_alone = true", 4), ("table_sizes = [7]", 7)])
def test_the_score_sheet_has_every_round_with_the_teams_side_by_side(rounds, settings, teams):
    house = house_from_text(f"rounds = {rounds}\nextra_round = false\n{settings}")
    grids = [each.grid for each in document("score-sheet", house).sections if each.grid and each.grid.head]
    headings = [cell for grid in grids for cell in grid.head[0][1:]]
    assert [(cell.text, cell.span) for cell in headings] == [(f"Round\xa0{n + 1}", teams) for n in range(rounds)]
    assert max(len(grid.widths) for grid in grids) <= 11


@pytest.mark.parametrize("item", ["score-sheet", "score-card", "table-card"])
def test_whatever_lists_a_bonus_book_says_whether_it_can_have_wilds(item):
    bonus = 'bonus_books = { "7" = 1500 }'
    assert "must be clean" in words_in(item, house_from_text(bonus))
    assert "A book of 7s can have wilds." in words_in(item, house_from_text(f"{bonus}\nbonus_books_take_wilds = true"))
    assert "must be clean" not in words_in(item, USUAL)


def test_the_table_card_names_the_books_of_a_rank_that_going_out_needs():
    assert "1 wild + a book each of 5s and 7s" in words_in("table-card", built_in("hand-knee-foot"))


def test_a_note_comes_after_its_rule_and_names_it():
    house = house_from_text('[notes]\ntable-talk = "No humming."\nmelds = "Lay them neatly."')
    assert "Don’t tell your partner what you hold." in words_in("cheat-sheet", house).partition("No humming.")[0]
    rule, note, *_ = section("Melds and wilds", house).facts
    assert rule.text.startswith("3 or more of one rank")
    assert (note.lead, note.text) == ("What a meld is, our note:", "Lay them neatly.")


@pytest.mark.parametrize(
    ("rule", "contradicted", "items"),
    [
        ("opening-minimum", r"\b(120|150)\b|50 or more", "teach table-tent table-card score-sheet score-card"),
        ("book-bonus", r"\b(500|300)\b", "teach table-card score-sheet score-card"),
        ("going-out", r"2 clean|2 dirty", "teach table-tent table-card score-sheet"),
        ("draw", r"[Dd]raw(ing)? 2", "teach table-card"),
        ("card-values", r"\b20\b|Joker", "teach table-tent table-card score-sheet"),
        ("blocked-pile", r"Blocked|wild on top blocks", "teach table-tent table-card"),
        ("books", r"7 (cards make|of a kind)|Red on top", "teach table-card"),
    ],
)
def test_a_replacing_note_is_never_beside_what_it_contradicts(rule, contradicted, items):
    house = house_from_text(f'replaced = ["{rule}"]\n[notes]\n{rule} = "Ask Grandma."')
    for item in ("cheat-sheet", "large-print", *items.split()):
        printed = words_in(item, house)
        assert not re.search(contradicted, printed), item
        assert re.search(rf"{re.escape(RULES[rule].title)}: .*the players enforce it", printed), item
        assert "Ask Grandma." in printed, item
    told = section(RULES[rule].title, house, "booklet")
    assert ([fact.text for fact in told.facts], told.figures) == (["Ask Grandma."], ())


def test_a_clubs_words_reach_every_item_but_not_its_names_or_notes():
    house = house_from_text(
        'name = "Book Club"\nheading = "Keep it clean"\nwords = { book = "canasta", clean = "red", dirty = "black" }\n'
        'score_lines = { "Dirty book fine" = -50 }\n[notes]\ndraw = "Bring a book."'
    )
    for item in ITEMS:
        printed = words_in(item, house).replace("Dirty book fine", "").replace("Bring a book.", "")
        assert "Book Club Keep it clean" in printed, item
        assert not re.search(r"\b(books?|clean|dirty)\b", re.sub("Book Club|Keep it clean", "", printed), re.I), item
    assert "Red canasta +500" in words_in("score-sheet", house)
    assert "Subtract 50 each time for “Dirty book fine”." in words_in("booklet", house)
    assert "Bring a book." in words_in("cheat-sheet", house)


def test_what_is_inherited_is_said_once():
    house = house_from_text('base = "twin-cities"\ndraw = 3')
    assert document("cheat-sheet", house).key == (
        "Rules we didn’t change are inherited from a ready-made set, “Twin Cities.”",
    )
    assert document("cheat-sheet", USUAL).key == ()


def test_many_houses_are_compared_a_few_at_a_time():
    sheet = document_for("comparison", Order(HOUSES[3], HOUSES[:20], USUAL))
    heads = [[cell.text for cell in each.grid.head[0][1:]] for each in sheet.sections if each.grid]
    assert max(map(len, heads)) <= 7
    assert {head[0] for head in heads} == {HOUSES[3].name}
    assert [name for head in heads for name in head[1:]] == [each.name for each in HOUSES[:3] + HOUSES[4:20]]


def test_the_templates_data_is_plain_json():
    data = typst_data("kit", Order(USUAL, (), USUAL), "a4")
    assert json.loads(json.dumps(data)) == data


def test_a_guest_is_told_the_hosts_own_rule_and_not_the_one_that_it_replaces():
    host = house_from_text('draw = 3\nreplaced = ["draw"]\n[notes]\ndraw = "Roll a die."')
    assert "Roll a die. Drawing: (Our own rule" in words_in("differences", host)
    assert "3 cards" not in words_in("differences", host)


def test_the_plain_form_names_cards_that_the_pdf_only_pictures():
    assert '<th scope="row">4s, 5s, 6s, 7s</th><td>5</td>' in document_html(document("table-card", USUAL))


@pytest.mark.parametrize(
    ("house", "words"),
    [
        ("pennies-from-heaven", "The game is for 6 players. Six play as two teams of three"),
        ("cutthroat", "Everyone plays alone"),
        ("hand-knee-foot", "Also known as “Triple Play”"),
        ("classic", "Close to the version on pagat.com"),
        ("short-game", "Close to the Bicycle rules"),
    ],
)
def test_a_cheat_sheet_says_who_plays_and_what_else_the_game_is_called(house, words):
    assert words in words_in("cheat-sheet", built_in(house))


def test_a_part_of_the_name_is_not_another_name():
    assert document("cheat-sheet", built_in("pennies-from-heaven")).heading == ""
