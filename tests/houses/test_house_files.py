import pytest

from handfoot import HOUSE_IDS, InputError, UnreadableError, load_house
from handfoot.houses import built_in, house_from_text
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
    assert (house.rules.draw, house.rules.decks) == ((3,), 6)
    assert (house.sources["draw"].status, house.sources["decks"].status) == ("stated", "stated")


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
        ("opening_minimums = []", "or a list of up to 12 of them"),
        ("card_values = { Z = 10 }", "a table with any of the keys"),
        ("card_values = { K = 501 }", "from 0 to 500"),
        ('first_card_refused = ["purple"]', 'any of "wild", "red-three"'),
        ("table_sizes = []", "one or more"),
        ("edition = 999", "newer than this release"),
        ('[notes]\nfot = "x"', "Did you mean “foot”"),
        ("[notes]\nbook_size = 8", "Move it above the [notes] line"),
        ("[notes]\nfoot = 8", "foot must be text"),
        (f'notes = "{"x" * 1001}"', "1,000 letters"),
        ("", "empty"),
        ('black_threes_laid = true\nthrees_meld = "black"', "see black_threes_laid and threes_meld"),
        ("bonus_books = { 3 = 1000 }", "see threes_meld and bonus_books"),
        ("red_threes_laid = true\nred_three_set = 11\nred_three_set_bonus = 5", "see red_three_set"),
        ("wild_books_needed = 1", "see wild_melds and wild_books_needed"),
        ('base = "ten-thousand"\nwild_books_needed = 1', "see wild_book_stands_in"),
        ('bonus_books_needed = ["7"]', "see bonus_books"),
        ('base = "game-night"\npermission_needed = true', "see may_ask_to_go_out"),
        ("decks = 3\nwild_melds = true\nwild_books_needed = 3", "see decks and wild_books_needed"),
        ("decks = 2\nbook_size = 9", "too few for a clean book. Use more decks"),
        ('second_meld = "never"\nclean_books_needed = 6\ndirty_books_needed = 6', "see second_meld"),
        ("decks = 1", "Use more decks. In a house file, see decks"),
        ("opening_scores = [2500]", "Add or drop a number"),
        ("opening_minimums = [50, 90, 120]\nopening_scores = [900, 100]", "Put them in order"),
        ("meld_size = 5\nbook_size = 5", "see meld_size, meld_naturals and book_size"),
        ("max_wilds = 0", "see max_wilds and dirty_books_needed"),
        ('draw = 1\nreshuffles = "no-limit"', "might not end. Limit how often"),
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


def test_card_values_that_are_left_out_are_the_base_s():
    value = read('base = "twin-cities"\ncard_values = { a = 15, joker = 40 }').rules.value
    assert [value[card] for card in ("AS", "JK", "9S", "2S")] == [15, 40, 5, 20]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ('[notes]\nfoot = "Say  <so>."\ndeal = ""', {"foot": "Say <so>."}),
        ('notes = "Bring cake."', {"object": "Bring cake."}),
        ('notes = ["Bring cake.", "Be kind."]', {"object": "Bring cake. Be kind."}),
    ],
)
def test_notes_are_filed_under_rules(text, notes):
    assert read(text).notes == notes


def test_a_house_pasted_with_its_code_fence_is_read():
    assert read("```toml\ndecks = 6\n```\n").rules.decks == 6


def test_a_rank_that_is_given_two_values_is_refused():
    with pytest.raises(UnreadableError, match="each once"):
        house_from_text("card_values = { joker = 50, JK = 40 }")
