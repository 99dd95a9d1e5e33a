import pytest

from handfoot import HOUSE_IDS, InputError, load_house
from handfoot.houses import built_in
from handfoot.houses.file import MOST_BYTES, house_toml, read_house


def read(text):
    return read_house(text, "custom", built_in)


@pytest.mark.parametrize("name", HOUSE_IDS)
def test_an_export_reads_back_with_no_other_house(name):
    house = built_in(name)
    again = read_house(house_toml(house), "custom", lambda base: pytest.fail(f"It needs {base}."))
    assert (again.name, again.about, again.rules, again.notes) == (house.name, house.about, house.rules, house.notes)


def test_a_file_changes_only_what_it_names():
    house = read('base = "game-night"\ndraw = 3')
    assert (house.rules.draw, house.rules.decks) == (3, 6)
    assert (house.sources["draw"].status, house.sources["decks"].status) == ("stated", "filled")


@pytest.mark.parametrize("typed", ["social-club", "Social Club", "SOCIAL_CLUB"])
def test_an_id_may_be_typed_as_the_name(typed):
    assert load_house(typed).id == "social-club"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deks = 5", "Did you mean “decks”"),
        ('base = "socal-club"', "Did you mean “social-club”"),
        ("decks = 0", "decks must be a whole number from 1 to 12"),
        ("decks = true", "decks must be a whole number"),
        ('last_card = "throw"', '"either", "discard" or "meld"'),
        ("wild_melds = 1", "true or false"),
        ("opening_minimums = []", "a list of 1 to 12 entries"),
        ("card_values = { K = 10 }", "a table with the keys"),
        ("decks = 1", "Raise decks"),
        ("opening_scores = [2500]", "one entry more"),
        ("opening_minimums = [50, 90, 120]\nopening_scores = [900, 100]", "must rise"),
        ("meld_size = 5\nbook_size = 5", "less than book_size"),
        ("max_wilds = 0", "Dirty books are needed"),
        ('draw = 1\nreshuffles = "no-limit"', "might not end"),
        ("draw = 3\n[[read]]\ndraw = 2", "given twice"),
        ("version = 2", "format version 2"),
        (f'name = "{"x" * 61}"', "60 letters"),
        pytest.param("#" * (MOST_BYTES + 1), "larger than 64 kB", id="too large"),
    ],
)
def test_a_bad_house_file_gets_its_cause(text, cause):
    with pytest.raises(InputError) as caught:
        read(text)
    assert cause in str(caught.value)
