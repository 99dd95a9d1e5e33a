"""The engine's contradictions name options as a file does. The editor says them as a player would."""

import re

from handfoot.editor.prompts import PROMPTS
from handfoot.engine.words import capital
from handfoot.subjects import OPTIONS

# Earlier entries win, so a phrase comes before the option in it.
_PHRASES = {
    "Raise decks": "Use more decks",
    "Limit reshuffles": "Limit how often the pile refills the stock",
    "opening_minimums needs one entry more than opening_scores": (
        "The points to open need one number more than the totals at which they step up"
    ),
    "opening_scores must rise from each entry to the next": "Each total at which the opening steps up must be higher",
    "meld_size must be at least meld_naturals, and less than book_size": (
        "The smallest meld must have room for its natural cards, and be smaller than a book"
    ),
    "Turn off black_threes_laid, or change threes_meld": "Answer No to one of the two",
    "Change threes_meld, or bonus_books": "Let threes be melded, or clear their bonus",
    "Lower red_three_set": "Make the set smaller",
    "max_wilds is 0. Raise it": "a meld may hold no wilds. Allow some",
    "Allow wild_melds": "Let wilds be melded by themselves",
    "Turn off wild_book_stands_in": "Do not count it as the clean book",
    "Give it one in bonus_books": "Say what such a book scores",
    "Allow may_ask_to_go_out, or turn off permission_needed": "Allow asking, or say that a partner need not agree",
    "Allow second_meld": "Allow a second meld of a rank",
    "Lower opening_minimums, or change card_values": "Ask for fewer points, or make the cards worth more",
    "dirty_books_needed": "the dirty books needed",
    "wild_books_needed": "the wild books needed",
    "clean_books_needed": "the clean books needed",
}


def options_in(message: str) -> list[str]:
    """An option whose name is a plain word counts only in the fix."""
    names = re.findall(r"\w+_\w+|(?<=Raise |Limit |Lower )\w+", message)
    return [name for name in dict.fromkeys(names) if name in OPTIONS]


def in_players_words(message: str) -> str:
    for phrase, plain in _PHRASES.items():
        message = message.replace(phrase, plain)
    for option in options_in(message):
        message = message.replace(option, f"your answer to “{PROMPTS[option].question}”")
    return capital(message.replace("?”.", "?”"))
