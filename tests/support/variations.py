"""Each built-in house with one option changed, for every choice of every option."""

from dataclasses import replace

from handfoot import ImpossibleError
from handfoot.engine.dead_ends import check_someone_can_go_out
from handfoot.houses import HOUSE_IDS, built_in, house_from_text, main_houses
from handfoot.subjects.kinds import ByRank, Choice, NamedPoints, Series, SomeOf
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import OPTIONS
from tests.support.random_houses import random_house
from tests.support.sheets import SHEETS

# The twelve other sheets bring in all the rare rules but these.
BASES = (
    *main_houses(),
    *SHEETS.values(),
    house_from_text('black_threes_laid = true\nheld_discards = ["wild"]\npile_needs = "any-meld"'),
)
_FEW = 13


def values_of(kind, current):
    """Every choice, where a kind has few. Otherwise its least, and some near the current one."""
    if isinstance(kind, Choice):
        return list(kind.choices)
    if isinstance(kind, SomeOf):
        return [*((each,) for each in kind.choices), kind.choices[:3], *([] if kind.fewest else [()])]
    if isinstance(kind, ByRank):
        return [(*current[:n], current[n] + 15, *current[n + 1 :]) for n in range(len(current))]
    if isinstance(kind, NamedPoints):
        return [(), (("A run", 1500),), (("A run", 1000), ("Forgot the knee", -200))]
    if isinstance(kind, Series):
        current = current if isinstance(current, tuple) else (current,)
        lone = [(value,) * max(1, kind.shortest) for value in values_of(kind.each, current[0] if current else 1000)]
        return [*lone, tuple(each + 1 for each in current), (*current[:-1], *(each + 1 for each in current[-1:] * 2))]
    if kind.most - kind.least < _FEW:
        return [*range(kind.least, kind.most + 1), *([None] if kind.may_be_unlimited else [])]
    return [kind.least, kind.least + 1, current + 1, current + 50, kind.most]


def changed(rules, option):
    """The rules with each other value of the option that a house file may give with them."""
    kind, current = OPTIONS[option].kind, getattr(rules, option)
    for value in values_of(kind, current):
        try:
            other = replace(rules, **{option: kind.read(kind.write(value))})
            check_someone_can_go_out(other)
        except (ValueError, ImpossibleError):
            continue
        if other != rules:
            yield other


def variations(option):
    """Pairs of rule sets that differ only in the option."""
    return ((house.rules, other) for house in BASES for other in changed(house.rules, option))


def wording(rules):
    return [each.claims(rules) for each in STATEMENTS.values()]


def each_choice(option):
    """A rule set for each value of the option, from the first house in which that value changes what is said."""
    chosen = {}
    for house in BASES:
        for other in changed(house.rules, option):
            value = getattr(other, option)
            if value not in chosen and wording(other) != wording(house.rules):
                chosen[value] = other
                yield other
        if chosen and not isinstance(OPTIONS[option].kind, Choice):
            return


_NO_BOOKS = 'base = "foot-and-hand"; may_ask_to_go_out = true'
_NO_WILDS = "max_wilds = 0; dirty_books_needed = 0"
_SMALL_BOOKS = "books_grow = false; wild_blocks = false; book_size = 5"
_ONE_OF_EACH = "clean_books_needed = 1; dirty_books_needed = 1"
_SEVENS = 'bonus_books = { 7 = 1000 }; bonus_books_needed = ["7"]'
# Where a statement turns on several options at once, which chance seldom brings together.
_MEETINGS = (
    f'{_NO_BOOKS}; foot_needed = "partners"',
    f'{_NO_BOOKS}; foot_needed = "team"; always_alone = true',
    f"{_NO_BOOKS}; permission_needed = true",
    f"{_NO_BOOKS}; permission_needed = true; always_alone = true",
    f'{_NO_BOOKS}; last_card = "meld"; wild_melds = true',
    f'{_NO_WILDS}; wilds_on_book = "none"; wild_blocks = false; pile_needs = "any-meld"',
    f'{_NO_WILDS}; wild_melds = true; wild_blocks = false; pile_needs = "any-meld"',
    'wild_blocks = false; pile_needs = "any-meld"',
    f'{_SMALL_BOOKS}; max_wilds = "no-limit"',
    f'{_SMALL_BOOKS}; max_wilds = "no-limit"; meld_naturals = 3',
    f'{_SMALL_BOOKS}; max_wilds = 3; wild_ratio = "fewer"',
    f"{_ONE_OF_EACH}; wild_melds = true; wild_books_needed = 1",
    f"{_ONE_OF_EACH}; {_SEVENS}; wild_melds = true; wild_book_stands_in = true",
    'pile_needs = "nothing"; three_blocks = "none"; wild_blocks = false',
    'base = "ten-thousand"; clean_books_needed = [1, 2]; wilds_on_book = "none"; reshuffles = 0; last_card = "discard"',
    'table_sizes = [8]; six_play_as = "three-pairs"; wild_melds = true; wild_books_needed = [0, 1]',
    "opening_minimums = [50, 50]; opening_scores = [1000]",
    'red_threes_laid = true; black_threes_laid = true; books_grow = false; second_meld = "never"',
    "hand_size = [11, 13, 13, 15]; knee_size = [5, 7]",
    'hand_size = [11, 13]; foot_size = [11, 13]; passing = "foot-right"; hand_choice = "lower-bottom-card"',
    'foot_ends_turn = true; last_card = "discard"; foot_needed = "partners"; never_last_discard = ["wild", "Q"]',
    f"{_SEVENS}; bonus_books_take_wilds = true; any_books_needed = 1; wild_melds = true; wild_book_stands_in = true",
    'pile_needs = "nothing"; pile_pickup = "top-and-draw"; buried_wild = "needs-pair"',
    'pile_needs = "match-and-wild"; wild_blocks = false; each_player_opens = true; take_to_open = "no"',
    'table_cards = "none"; wild_melds = true; open_wild_penalty = 500; wild_book_stands_in = true',
    'table_cards = "unfinished"; wild_melds = true',
    'table_cards = "books"; wild_melds = true',
    "card_values = { joker = 20 }",
    'dealing = "dealer"; first_player = "first-cut"',
    'score_lines = { Peeking = -50 }; red_threes_laid = true; foot_needed = "partners"',
    "bonus_books = { 7 = 1500 }; bonus_books_take_wilds = true",
)
# The houses that every proof is replayed under. Each entry makes a list of rule sets when it is called.
HOUSES = {
    **{house: lambda house=house: [built_in(house).rules] for house in HOUSE_IDS},
    **{text: lambda text=text: [house_from_text(text.replace("; ", "\n")).rules] for text in _MEETINGS},
    **{name: lambda sheet=sheet: [sheet.rules] for name, sheet in SHEETS.items()},
    **{f"random-{seed}": lambda seed=seed: [random_house(seed).rules] for seed in range(100)},
    **{option: lambda option=option: list(each_choice(option)) for option in OPTIONS},
}
