"""What many questions take for granted, though some houses play without it."""

from handfoot.answers.question import premise
from handfoot.subjects.dealing import EXACT_CUT, FIRST_TURN
from handfoot.subjects.going_out import ASKING, GOING_OUT, PARTNER, needs_books, waits_for_partner
from handfoot.subjects.melds import WILD_LIMIT
from handfoot.subjects.opening import OPENING
from handfoot.subjects.pile import NEVER_TAKEN, TAKING
from handfoot.subjects.players import PLAYERS
from handfoot.subjects.rulebook import form_of
from handfoot.subjects.threes import RED

PARTNERS = premise("given_partners", PLAYERS, lambda r: r.has_partners, "No one has a partner under these rules.")
PILE = premise("given_pile", TAKING, lambda r: r.has_pile, NEVER_TAKEN)
MINIMUM = premise(
    "given_minimum", OPENING, lambda r: r.has_minimum, "There’s no minimum under these rules, so any meld opens."
)
CUT_BONUS = premise("given_cut_bonus", EXACT_CUT, EXACT_CUT.arises, "No one scores for a cut under these rules.")
UPCARD = premise(
    "given_upcard",
    FIRST_TURN,
    lambda r: form_of("upcard", r) == "yes",
    "That can’t happen here, because no card is turned up.",
)
LIMIT_ON_WILDS = premise(
    "given_wild_limit",
    WILD_LIMIT,
    lambda r: form_of("wild_cap", r) != "no_limit",
    "That can’t happen here. A meld with its naturals can have any number of wilds.",
)
RED_THREES_LAID = premise(
    "given_red_threes_laid",
    RED,
    lambda r: "3H" in r.laid_aside,
    "Red 3s aren’t laid down by themselves under these rules, and earn no bonus.",
)
BOOKS_NEEDED = premise("given_books_needed", GOING_OUT, needs_books, "That’s fine here: you need no books to go out.")
WAITING = premise(
    "given_waiting", PARTNER, waits_for_partner, "That’s fine here: you don’t have to wait for a partner."
)
ASKING_ALLOWED = premise(
    "given_asking",
    ASKING,
    lambda r: form_of("may_ask", r) == "yes",
    "You can’t ask under these rules, so you decide alone.",
)
