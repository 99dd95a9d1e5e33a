"""Each option as a question to a player. The editor is built from these, so a new option needs no JavaScript."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.wording.phrases import has_pile


class Prompt(NamedTuple):
    question: str
    labels: Mapping[object, str] | None = None  # of the choices, where its topic's few words will not do
    is_common: bool = False
    shown: Callable[[Rules], object] | None = None  # by default, wherever its topic arises


def _common(
    question: str, labels: Mapping[object, str] | None = None, shown: Callable[[Rules], object] | None = None
) -> Prompt:
    return Prompt(question, labels, True, shown)


PROMPTS: dict[str, Prompt] = {
    "table_sizes": Prompt("How many can play?"),
    "six_play_as": Prompt("How do six split up?", {"two-teams": "Two teams of three", "three-pairs": "Three pairs"}),
    "always_alone": Prompt("Does everyone always play alone?"),
    "may_play_alone": Prompt("May four or six play without partners?"),
    "decks": _common("How many decks do four players use?"),
    "jokers": Prompt("How many jokers are in each deck?"),
    "extra_decks": Prompt("How many more decks, or fewer, at each table?"),
    "card_values": Prompt("What is each card worth?"),
    "hand_size": _common("How many cards are in the hand?"),
    "foot_size": _common("How many are in the foot?"),
    "knee_size": Prompt("If there is a third stack, the knee, how many are in it?"),
    "dealing": Prompt("Who deals?", {"cut": "Each player cuts their own", "dealer": "A dealer"}),
    "passing": Prompt(
        "How are the stacks passed?", {"both-ways": "One left, one right", "foot-left": "The foot goes left"}
    ),
    "hand_choice": Prompt(
        "Which stack is the hand?",
        {
            "blind": "Choose without looking",
            "bottom-card": "The higher bottom card",
            "top-card": "Choose by the top cards",
        },
    ),
    "exact_cut_bonus": Prompt("What is the bonus for an exact cut?", shown=lambda r: r.dealing == "cut"),
    "first_player": Prompt("Who starts?", {"high-card": "High card", "first-cut": "Whoever cut first"}),
    "first_card_up": Prompt("Is a card turned up to start the pile?"),
    "first_card_refused": Prompt("Which cards are buried if they are turned up first?"),
    "draw": _common("How many cards do you draw?"),
    "table_talk": Prompt(
        "What may partners say about their cards?", {"none": "Nothing", "wilds": "How many wilds they hold"}
    ),
    "meld_size": Prompt("How many cards make the smallest meld?"),
    "meld_naturals": Prompt("How many of them must be natural?"),
    "max_wilds": _common("What is the most wilds that a meld may hold?"),
    "wild_ratio": _common(
        "How must wilds compare with naturals?",
        {
            "any": "It does not matter",
            "equal": "No more wilds than naturals",
            "fewer": "Fewer wilds than naturals",
            "half": "Two naturals for each wild",
        },
    ),
    "wild_melds": _common("May wilds be melded by themselves?"),
    "opening_minimums": _common("How many points do you need to open?"),
    "opening_scores": Prompt("If that goes by your total and not by round, at which totals does it step up?"),
    "opening_must_exceed": Prompt("Must an opening be worth more than the minimum?"),
    "opening_counts_books": Prompt("Do book bonuses count towards opening?"),
    "second_meld": Prompt(
        "May a team start a second meld of a rank?", {"after-book": "Once the first is a book", "never": "Never"}
    ),
    "book_size": Prompt("How many cards make a book?"),
    "books_grow": _common("May cards be added to a finished book?"),
    "wilds_on_book": Prompt(
        "May a wild be added to a book?", {"any": "Yes", "dirty": "Only to a dirty one", "none": "No"}
    ),
    "threes_meld": _common(
        "May threes be melded?",
        {"any": "Yes", "black": "Only black ones", "black-to-go-out": "Only black ones, to go out", "none": "No"},
    ),
    "three_value": Prompt("What is a melded three worth?"),
    "open_black_three_penalty": Prompt("What does a black three cost in an unfinished meld?"),
    "black_threes_laid": Prompt("Are black threes laid on the table and replaced?"),
    "black_three_bonus": Prompt("What does a laid black three score?", shown=lambda r: r.black_threes_laid),
    "red_threes_laid": _common("Are red threes laid on the table and replaced?"),
    "red_three_bonus": _common("What does a laid red three score?"),
    "open_red_three_penalty": Prompt("What does a red three cost in an unfinished meld?"),
    "red_three_set_bonus": Prompt("What more does a whole set of red threes score?"),
    "red_three_set": Prompt(
        "How many red threes make that set?", shown=lambda r: r.red_threes_laid and r.red_three_set_bonus
    ),
    "pile_pickup": _common(
        "How much of the pile may you take?", {"never": "None of it", "some": "The top few cards", "all": "All of it"}
    ),
    "pile_cards": _common("How many cards, counting the top one?", shown=lambda r: r.pile_pickup == "some"),
    "short_pile": Prompt(
        "What if the pile has fewer?",
        {"take": "Take what is there", "top-up": "Draw the rest from the stock", "refuse": "It cannot be taken"},
    ),
    "pile_needs": _common(
        "What must you do with the top card?",
        {
            "pair": "Meld it with a pair",
            "pair-or-meld": "Meld it with a pair, or on a meld",
            "any-meld": "Meld it in any way",
            "nothing": "Nothing",
        },
    ),
    "three_blocks": Prompt(
        "Does a three on top block the pile?",
        {"any": "Yes", "black": "Only a black one", "red": "Only a red one", "none": "No"},
    ),
    "wild_blocks": Prompt("Does a wild on top block the pile?"),
    "take_to_open": Prompt(
        "May you take the pile before your team has opened?",
        {
            "top-counts": "Yes, and the top card counts",
            "top-does-not-count": "Yes, but the top card does not count",
            "no": "No",
        },
        shown=has_pile,
    ),
    "earned_by": Prompt(
        "Must the knee, or the foot if there is no knee, be earned?",
        {"nothing": "No", "own-book": "Yes, by closing a book yourself", "team-book": "Yes, by the team’s first book"},
    ),
    "clean_books_needed": _common("How many clean books do you need to go out?"),
    "dirty_books_needed": _common("How many dirty books?"),
    "wild_books_needed": Prompt("How many wild books do you need to go out?"),
    "bonus_books_needed": Prompt("Do you also need a book of any particular rank?"),
    "foot_needed": _common(
        "Who must have reached the foot before you go out?",
        {
            "nobody": "Only you",
            "partners-picked-up": "Partners must have picked it up",
            "partners": "Partners must have played from it",
            "team": "All must have played a turn from it",
        },
    ),
    "last_card": _common(
        "How may you play your last card?",
        {"either": "Meld it or discard it", "discard": "It must be discarded", "meld": "It must be melded"},
    ),
    "may_ask_to_go_out": Prompt("May you ask your partner before going out?"),
    "permission_needed": Prompt("Must your partner agree?"),
    "last_turns": Prompt(
        "Do the others get a last turn?",
        {"none": "No", "after-discard": "If you go out by discarding", "after-meld": "If you go out by melding"},
    ),
    "reshuffles": Prompt("How many times a round may the pile refill the stock?"),
    "counting": Prompt("Which do you count first?", {"base-first": "Bonuses", "cards-first": "Cards"}),
    "clean_book_bonus": _common("What does a clean book score?"),
    "dirty_book_bonus": _common("What does a dirty book score?"),
    "bonus_books": Prompt("Does a clean book of any rank score something else?"),
    "wild_book_bonus": _common("What does a wild book score?"),
    "wild_book_stands_in": Prompt("Does a wild book count as the clean book of a team that has none?"),
    "open_wild_penalty": Prompt("What does an unfinished wild meld cost?"),
    "meld_out_bonus": _common("What is the bonus for going out by melding?"),
    "discard_out_bonus": _common("And for going out by discarding?"),
    "leftovers_forgiven": Prompt("Is the team that goes out let off its leftovers?"),
    "red_three_penalty": _common("What does a red three cost if you are caught with it?"),
    "red_three_counts_twice": Prompt("Does it cost its value as a card as well?"),
    "black_three_penalty": _common("What does a black three cost?"),
    "target_score": Prompt("If the game is a race, what total wins? Put 0 to play by rounds."),
    "rounds": Prompt("How many rounds are in a game?", shown=lambda r: not r.target_score),
    "extra_round": Prompt("May you agree to one round more?", shown=lambda r: not r.target_score),
}
