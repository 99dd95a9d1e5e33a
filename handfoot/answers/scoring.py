"""Questions about adding up a round."""

from handfoot.answers.premises import PARTNERS
from handfoot.answers.question import About
from handfoot.engine.cards import JOKER
from handfoot.engine.rules import Rules
from handfoot.subjects.rulebook import form_of
from handfoot.subjects.scoring import BOOK_BONUS, LEFTOVERS, OUT_BONUS, SCORING, THREES_LEFT, WILD_BOOK
from handfoot.subjects.statement import Finding, claim

_NO_WILD_BOOKS = "There are no wild books under these rules."

about = About(SCORING)
about.quote(
    "adding-up",
    "How is a round added up?",
    "order_of_counting all_melds_count cards_scored winners_leftovers score_items",
)
about.restate(
    "unfinished-melds-score",
    "Do unfinished melds count for us?",
    "unfinished_cards_score",
    yes="Yes. Their cards count for you. They just don’t earn a book’s bonus.",
    no="No.",
).then("cards_scored unfinished_wild_meld unfinished_black_threes").then(
    "unfinished_red_threes", when=lambda r: form_of("unfinished_red_threes", r) == "cost"
)
about.settle(
    "both-teams-score",
    "Does the team that didn’t go out still score?",
    "Yes. Every team scores its books and melds, with or without enough books to go out.",
).then("cards_scored leftovers_taken_off")
about.restate(
    "negative-score",
    "Can a score go below zero?",
    "all_melds_count",
    yes="Yes. If your leftover cards cost more than you scored, the difference comes off your total.",
    no="Yes. If you have more points against you than for you, the difference comes off your total.",
)
about.mishap(
    "score-mistake",
    "What if we find a mistake in the score?",
    "Fix a mistake in the adding at any time before the game ends. Once the cards are shuffled, the count of a "
    "round stands, unless everyone agrees to change it.",
).then("totals_carry")

about = About(BOOK_BONUS)
about.restate(
    "clean-book-worth", "What is a clean (red) book worth?", "book_bonuses", each="{clean} points, as a bonus."
).then("rank_bonuses bonus_and_cards")
about.restate(
    "dirty-book-worth", "What is a dirty (black) book worth?", "book_bonuses", each="{dirty} points, as a bonus."
).then("bonus_books_wild bonus_and_cards never_dirty")
about.restate(
    "books-worth",
    "What are books worth?",
    "book_bonuses",
    each="{clean} points for a clean book, and {dirty} for a dirty one.",
).then("rank_bonuses bonus_books_wild bonus_and_cards").then("wild_book pure_wild_book", when=WILD_BOOK.arises)
about.restate(
    "cards-in-books",
    "Do the cards in a book count, on top of its bonus?",
    "bonus_and_cards",
    yes="Yes. Score the bonus, then add the value of every card in the book.",
    no="No. A book scores only its bonus.",
).then("book_bonuses")
about.restate(
    "sevens-bonus",
    "Is a book of 7s, or any other rank, worth extra?",
    "rank_bonuses",
    none="No. The bonus is the same for every rank.",
    rank="Only some ranks have a bonus of their own.",
).then("book_bonuses rank_bonuses bonus_books_wild bonus_books_clean bonus_book_counts").then(
    "named_books_apart", when=lambda r: r.bonus_books_are_clean
)

about = About(WILD_BOOK)
about.restate(
    "wild-book-worth",
    "What is a wild book worth?",
    "wild_book",
    none=f"Nothing. {_NO_WILD_BOOKS}",
    plain="{points} points, plus its cards.",
    stands_in="{points} points, if your team also has a clean book. If not, it counts as your clean book and scores "
    "{instead}. Its cards count too.",
).unless(
    "bonus_and_cards",
    plain="{points} points.",
    stands_in="{points} points, if your team also has a clean book. If not, it counts as your clean book and scores "
    "{instead}.",
).then("pure_wild_book only_one_stands_in")
about.restate(
    "unfinished-wild-book",
    "Does an unfinished wild book cost us?",
    "unfinished_wild_meld",
    cost="Yes. It costs {points}, though its cards still count for you.",
    free="No. Its cards count for you, with no bonus.",
    penalty="Yes. It costs {points} more than any other unfinished meld.",
    no_penalty="No more than any other unfinished meld.",
    silent=f"No. {_NO_WILD_BOOKS}",
)

about = About(OUT_BONUS)
about.restate(
    "out-bonus",
    "What is the bonus for going out?",
    "out_bonus",
    none="Nothing. Your reward is that the others are caught with cards.",
    same="{points:by-round}, for the team that goes out.",
    by_way="{meld:by-round} if you meld your last card, and {discard:by-round} if you discard it.",
)
about.settle(
    "out-concealed",
    "Is there an extra bonus for going out concealed, or all at once?",
    "No. It doesn’t matter how many cards you play in your last turn.",
).then("out_bonus")


def _cost_of_wilds(r: Rules) -> Finding:
    two = claim("two", points=r.cost["2S"])
    return [claim("joker", points=r.cost[JOKER]), two] if JOKER in r.deck else two


about = About(LEFTOVERS)
about.restate(
    "leftovers-count",
    "Do cards left in my hand count against us?",
    "winners_leftovers",
    no="Yes. Subtract the value of each one, even if your team went out.",
    yes="Only if your team didn’t go out. Then subtract the value of each one.",
).then("red_three_left black_three_left values_on_the_table")
about.restate(
    "foot-never-reached",
    "Does my foot count against us if I never got to it?",
    "winners_leftovers",
    no="Yes. Turn it over, and subtract every card in it.",
    yes="Only if your team didn’t go out. Then turn it over, and subtract every card in it.",
).then("red_three_left")
about.restate(
    "partner-leftovers",
    "If I go out, do my partner’s cards count against us?",
    "winners_leftovers",
    no="Yes. Subtract every card in your partner’s hand, and in their foot if they never reached it.",
    yes="No. The team that goes out doesn’t count its leftover cards.",
).given(PARTNERS)
about.ask(
    "wild-left",
    "What does a wild cost if I’m caught with it?",
    _cost_of_wilds,
    joker="{points} points for a joker.",
    two="{points} points for a 2.",
).resting_on("values_without_threes").then("winners_leftovers")

about = About(THREES_LEFT)
about.restate(
    "red-three-cost",
    "How much is a red 3 if I’m caught with it?",
    "red_three_caught",
    cost="{points} points against you, for each one left in your hand or foot.",
).then("threes_forgiven red_three_laid red_threes_earned")
about.restate(
    "black-three-cost",
    "How much is a black 3?",
    "black_three_left",
    cost="{points} points against you, if you’re caught with it.",
    free="Nothing, even if you’re caught with it.",
).then("threes_forgiven threes_melded black_threes_aside")
about.ask(
    "red-three-in-foot",
    "What is a red 3 worth if it’s still in my foot?",
    lambda r: claim("cost", points=r.cost["3H"]),
    cost="{points} points against you, even if you never picked up your foot.",
).resting_on("red_three_left").then("threes_forgiven")
