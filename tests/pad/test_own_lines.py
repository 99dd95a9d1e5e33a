"""Lines that a family names itself, on the pad and in a record."""

import pytest

from handfoot import ImpossibleError, UnreadableError, read_record
from handfoot.files.toml import written
from handfoot.houses import house_from_text
from handfoot.pad.form import boxes_of
from handfoot.pad.sheet import read_sheet
from tests.support.pad import one_round, page_round

HOUSE = 'score_lines = { "=a Run of 7" = 1500, "Forgot the knee" = -200 }'
RULES = house_from_text(HOUSE).rules
FIELDS = {box["label"]: box for box in boxes_of(RULES)}
RUN, KNEE = FIELDS["=a Run of 7"], FIELDS["Forgot the knee"]


def test_the_pad_offers_each_line_with_its_points():
    assert (RUN["say"], KNEE["say"]) == ("+1,500 each", "−200 each")


@pytest.mark.parametrize("table", [{"melded_points": 30}, {"mode": "cards", "melds": "3 kings"}])
def test_a_line_counts_however_the_cards_are_entered(table):
    score = read_sheet(one_round(table | {RUN["key"]: 1, KNEE["key"]: 2}), RULES).rounds[0].scores[0]
    assert [(line.label, line.points) for line in score.lines] == [
        ("=a Run of 7", 1500),
        ("Forgot the knee × 2", -400),
        ("Cards on the table", 30),
    ]


def test_the_page_shows_each_line_by_its_name():
    played = page_round({RUN["key"]: 1, KNEE["key"]: 2}, house=house_from_text(HOUSE))
    assert played.lines[0] == [["=a Run of 7", "1 × 1,500", 1500], ["Forgot the knee", "2 × 200", -400]]


def scored(lines):
    return read_record(f"house = {written(HOUSE)}\n[[teams]]\nscore_lines = {lines}").score()[0].total


def test_a_record_counts_a_line_by_its_name():
    assert scored('{ "forgot the  KNEE" = 3 }') == -600


def test_a_record_with_an_unknown_line_is_told_the_real_ones():
    with pytest.raises(ImpossibleError, match=r"no line called “a flush”.*“Forgot the knee”"):
        scored('{ "a flush" = 1 }')


@pytest.mark.parametrize(
    "lines",
    [
        '{ "A run" = 0 }',
        '{ "A run" = 10001 }',
        '{ "A run" = true }',
        '{ " " = 5 }',
        '{ "A\\u0007" = 5 }',
        '{ "A run" = 5, "A  RUN" = 6 }',
        written({"W" * 31: 5}),
        written({f"Line {n}": 5 for n in range(9)}),
        '"A run"',
    ],
)
def test_lines_beyond_the_limits_are_refused(lines):
    with pytest.raises(UnreadableError, match=r"up to 8 different names, of 1 to 30 letters|given twice"):
        house_from_text(f"score_lines = {lines}")
