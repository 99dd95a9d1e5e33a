"""What many questions take for granted, though some houses play without it."""

from handfoot.answers.question import premise
from handfoot.subjects.dealing import EXACT_CUT
from handfoot.subjects.opening import OPENING, has_minimum
from handfoot.subjects.pile import NEVER_TAKEN, TAKING
from handfoot.subjects.players import PLAYERS

PARTNERS = premise("given_partners", PLAYERS, lambda r: r.has_partners, "No one has a partner under these rules.")
PILE = premise("given_pile", TAKING, lambda r: r.has_pile, NEVER_TAKEN)
MINIMUM = premise("given_minimum", OPENING, has_minimum, "No minimum is needed under these rules: any meld opens.")
CUT_BONUS = premise("given_cut_bonus", EXACT_CUT, EXACT_CUT.arises, "No one scores for a cut under these rules.")
