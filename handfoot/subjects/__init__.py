"""Each option, and what is said about it, by subject of the game."""

from typing import NamedTuple

from handfoot.engine.cards import NATURAL_RANKS, VALUED_RANKS
from handfoot.engine.rules import FEWEST_SEATS, MOST_SEATS
from handfoot.subjects.kinds import COST, FLAG, POINTS, ByRank, Kind, Series, SomeOf, Whole, one_of


class Option(NamedTuple):
    kind: Kind
    meaning: str


def _by_round(most: int) -> Series:
    return Series(Whole(0, most), 1, 12)


OPTIONS = {
    "table_sizes": Option(SomeOf(tuple(range(FEWEST_SEATS, MOST_SEATS + 1)), 1), "How many may play"),
    "six_play_as": Option(one_of("two-teams", "three-pairs"), "The teams at a table of six, and likewise eight"),
    "may_play_alone": Option(FLAG, "Whether four or six may also play without partners"),
    "always_alone": Option(FLAG, "Whether there are never partners"),
    "decks": Option(Whole(1, 12), "Decks for four players"),
    "jokers": Option(Whole(0, 4), "Jokers in each deck"),
    "extra_decks": Option(Series(Whole(-4, 4), 5, 5), "Decks added for 2 to 6 players; beyond, the last step repeats"),
    "hand_size": Option(Whole(3, 25), "Cards dealt to each hand"),
    "foot_size": Option(Whole(3, 25), "Cards dealt to each foot"),
    "knee_size": Option(Whole(0, 25), "Cards in a third stack, played between the hand and the foot"),
    "earned_by": Option(
        one_of("nothing", "own-book", "team-book"), "What earns the knee, or else the foot, which then joins the hand"
    ),
    "dealing": Option(one_of("cut", "dealer"), "Whether players cut their own cards or a dealer deals"),
    "passing": Option(one_of("both-ways", "foot-left"), "How cut stacks are passed on"),
    "hand_choice": Option(one_of("blind", "bottom-card", "top-card"), "How one cut stack becomes the hand"),
    "exact_cut_bonus": Option(POINTS, "Bonus for cutting exactly a hand and a foot"),
    "first_player": Option(one_of("high-card", "first-cut"), "Who starts a round"),
    "first_card_up": Option(FLAG, "Whether a card is turned up to start the pile"),
    "first_card_refused": Option(
        SomeOf(("wild", "red-three", "black-three", *NATURAL_RANKS[1:])), "Cards that are buried if turned up first"
    ),
    "draw": Option(Series(Whole(1, 6), 1, 12), "Cards drawn from the stock in a turn, by round"),
    "pile_pickup": Option(one_of("never", "some", "all"), "How much of the pile may be taken"),
    "pile_cards": Option(Whole(1, 15), 'Cards taken, the top one included, when pile_pickup is "some"'),
    "short_pile": Option(one_of("take", "top-up", "refuse"), "What happens when the pile has fewer than that"),
    "pile_needs": Option(
        one_of("pair", "pair-or-meld", "any-meld", "nothing"), "What the top card must be melded with, at once"
    ),
    "three_blocks": Option(one_of("any", "black", "red", "none"), "Which threes block the pile when on top"),
    "wild_blocks": Option(FLAG, "Whether a wild on top blocks the pile"),
    "take_to_open": Option(
        one_of("top-counts", "top-does-not-count", "no"), "Taking the pile before the team has opened"
    ),
    "opening_minimums": Option(_by_round(1000), "Points needed to open, by round"),
    "opening_scores": Option(
        Series(Whole(1, 100_000), 0, 11), "If given, the minimum steps up at these totals instead of by round"
    ),
    "opening_must_exceed": Option(FLAG, "Whether an opening must be worth more than the minimum"),
    "opening_counts_books": Option(FLAG, "Whether book bonuses count towards the minimum"),
    "meld_size": Option(Whole(2, 5), "Fewest cards in a meld"),
    "meld_naturals": Option(Whole(1, 4), "Fewest natural cards in a meld, a wild meld aside"),
    "max_wilds": Option(Whole(0, 8, may_be_unlimited=True), "Most wilds in a meld, a wild meld aside"),
    "wild_ratio": Option(one_of("any", "equal", "fewer", "half"), "The most wilds for the naturals in a meld"),
    "wild_melds": Option(FLAG, "Whether wilds may be melded by themselves"),
    "book_size": Option(Whole(4, 10), "Cards that make a meld a book"),
    "books_grow": Option(FLAG, "Whether cards may be added to a book"),
    "wilds_on_book": Option(one_of("any", "dirty", "none"), "Which books may take another wild"),
    "second_meld": Option(one_of("after-book", "never"), "When a team may start another meld of a rank"),
    "threes_meld": Option(one_of("any", "black", "black-to-go-out", "none"), "Which threes may be melded"),
    "red_threes_laid": Option(FLAG, "Whether red threes are laid on the table and replaced"),
    "black_threes_laid": Option(FLAG, "The same for black threes"),
    "clean_books_needed": Option(_by_round(8), "Clean books needed to go out, by round"),
    "dirty_books_needed": Option(_by_round(8), "Dirty books needed to go out, by round"),
    "wild_books_needed": Option(_by_round(3), "Wild books needed to go out, by round"),
    "bonus_books_needed": Option(SomeOf(NATURAL_RANKS), "Ranks whose bonus book is also needed"),
    "permission_needed": Option(FLAG, "Whether a partner must be asked, and agree, before a player goes out"),
    "foot_needed": Option(
        one_of("nobody", "partners-picked-up", "partners", "team"),
        "Who must have played from the foot before anyone goes out",
    ),
    "last_card": Option(one_of("either", "discard", "meld"), "How the last card may be played"),
    "last_turns": Option(
        one_of("none", "after-discard", "after-meld"), "When the others get a last turn after a going out"
    ),
    "reshuffles": Option(Whole(0, 9, may_be_unlimited=True), "Times a round the pile may refill the stock"),
    "card_values": Option(ByRank(Whole(0, 500), VALUED_RANKS), "What each rank is worth, threes aside"),
    "three_value": Option(Whole(0, 500), "What a melded three is worth"),
    "clean_book_bonus": Option(POINTS, "Bonus for each clean book"),
    "dirty_book_bonus": Option(POINTS, "Bonus for each dirty book"),
    "bonus_books": Option(
        ByRank(POINTS, NATURAL_RANKS, is_sparse=True), "Bonus for a clean book of a rank, in place of the usual one"
    ),
    "wild_book_bonus": Option(POINTS, "Bonus for each wild book"),
    "wild_book_stands_in": Option(FLAG, "Whether a wild book counts as the clean book of a team that has none"),
    "open_wild_penalty": Option(COST, "Cost of a wild meld that is not yet a book"),
    "red_three_bonus": Option(POINTS, "Bonus for each red three laid on the table"),
    "red_three_set": Option(Whole(2, 24), "How many red threes laid earn a further bonus"),
    "red_three_set_bonus": Option(POINTS, "That further bonus"),
    "black_three_bonus": Option(POINTS, "Bonus for each black three laid on the table"),
    "open_black_three_penalty": Option(COST, "Cost of each black three in a meld that is not yet a book"),
    "open_red_three_penalty": Option(COST, "Cost of each red three in a meld that is not yet a book"),
    "red_three_penalty": Option(COST, "Cost of each red three left in a hand or foot"),
    "red_three_counts_twice": Option(FLAG, "Whether a red three left over also costs its value as a card"),
    "black_three_penalty": Option(COST, "Cost of each black three left in a hand or foot"),
    "meld_out_bonus": Option(_by_round(10_000), "Bonus for melding the last card, by round"),
    "discard_out_bonus": Option(_by_round(10_000), "Bonus for discarding the last card, by round"),
    "leftovers_forgiven": Option(FLAG, "Whether the team that goes out ignores the cards that it still holds"),
    "counting": Option(one_of("base-first", "cards-first"), "The order in which a round is added up"),
    "rounds": Option(Whole(1, 12), "Rounds in a game, unless there is a target score"),
    "extra_round": Option(FLAG, "Whether one more round may be played"),
    "target_score": Option(Whole(0, 100_000), "If above 0, the game is a race to this total"),
    "table_talk": Option(one_of("none", "wilds"), "What partners may say about their cards (not enforced)"),
    "may_ask_to_go_out": Option(FLAG, "Whether a player may ask a partner before going out (not enforced)"),
}
