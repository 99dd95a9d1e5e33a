"""Questions about going out, and how a round ends."""

from handfoot.answers.premises import ASKING_ALLOWED, BOOKS_NEEDED, PARTNERS, WAITING
from handfoot.answers.question import About
from handfoot.engine.books import Books
from handfoot.engine.discards import ever_discardable, held_at_first
from handfoot.engine.going_out import books_missing
from handfoot.engine.rules import Rules
from handfoot.subjects import going_out
from handfoot.subjects.going_out import ASKING, GOING_OUT, KEEP_TWO, LAST_CARD, PARTNER, books_each_round
from handfoot.subjects.round_end import EMPTY_STOCK, ROUND_END
from handfoot.subjects.rounds import per_round
from handfoot.subjects.rulebook import form_of
from handfoot.subjects.statement import Finding, claim

_THE_BOOKS = "books_to_go_out books_by_round"
_NOT_OUT = (
    "Play on. The player takes back enough cards, discard included, to end the turn holding one. If the others have "
    "already shown their cards, they choose: play on, or score the round with no bonus for going out."
)


def _books_needed(r: Rules) -> Finding:
    first, *later = books_each_round(r)
    return claim("at_first" if later else "always", books=first)


def _one_of_each(r: Rules) -> Finding:
    verdicts = {not any(books_missing(Books(1, 1), number, r)) for number in r.distinct_rounds}
    return "sometimes" if len(verdicts) > 1 else verdicts.pop()


def _wild_book_needed(r: Rules) -> Finding:
    counts = per_round(r, lambda number: r.books_needed(number).wild)
    return "yes" if all(counts) else "sometimes" if any(counts) else "no"


def _foot_and_out(r: Rules) -> Finding:
    if form_of("feet_first", r) in ("team", "yourself"):
        return "no"
    return "no_turn_ends" if form_of("turn_ends_at_foot", r) == "yes" else "yes"


about = About(GOING_OUT)
about.quote(
    "how-to-go-out", "How do we go out?", f"last_card_of_foot {_THE_BOOKS} feet_first way_out last_discard must_agree"
)
about.ask(
    "books-to-go-out",
    "How many books do we need to go out?",
    _books_needed,
    always="{books}.",
    at_first="{books} in the first round. After that it depends on the round.",
).resting_on("books_to_go_out").then("books_by_round clean_is_not_dirty named_books_apart bonus_book_counts")
about.ask(
    "one-of-each",
    "Is one clean and one dirty book enough to go out?",
    _one_of_each,
    yes="Yes.",
    no="No.",
    sometimes="Only in some rounds.",
).then(_THE_BOOKS)
about.restate(
    "clean-for-dirty",
    "Can an extra clean book count as a dirty one?",
    "clean_is_not_dirty",
    yes="No. A dirty book must have a wild in it.",
    no="No dirty book is needed to go out under these rules.",
).then(_THE_BOOKS)
about.ask(
    "need-wild-book",
    "Do we need a wild book to go out?",
    _wild_book_needed,
    yes="Yes.",
    no="No.",
    sometimes="Only in some rounds.",
).then(f"{_THE_BOOKS} wild_for_clean")
about.settle(
    "extra-books", "Can we make more books than we need?", "Yes. There’s no limit, and each one earns its bonus."
).then("book_bonuses")
about.ask(
    "out-with-unfinished",
    "Can we go out with unfinished melds on the table?",
    lambda r: "yes" if r.unfinished_cards_count else "yes_unscored",
    yes="Yes. They don’t stop you, and their cards still count for you.",
    yes_unscored="Yes. They don’t stop you, but their cards don’t count for you.",
).then(f"cards_scored {_THE_BOOKS}")
about.settle(
    "must-go-out",
    "Do we have to go out as soon as we can?",
    "No. You can hold cards back and keep playing, at the risk that another team goes out first.",
)
about.restate(
    "book-and-out",
    "Can I finish our last book and go out in the same turn?",
    "last_book_same_turn",
    yes="Yes. The book only has to be down by the time that your last card is.",
    no="Yes. You don’t even need any books to go out.",
)
about.ask(
    "foot-and-out",
    "Can I pick up my foot and go out in the same turn?",
    _foot_and_out,
    no_turn_ends="No. Picking up your foot ends your turn.",
    yes="Yes. You can do it in one turn, if you meld your way into the foot and your team is ready to go out.",
    no="No. You must finish one turn in your foot first.",
).resting_on("feet_first")
about.mishap("out-without-books", "What if someone goes out without the books?", _NOT_OUT).given(BOOKS_NEEDED).then(
    _THE_BOOKS
)


def _unplayed_foot(r: Rules) -> Finding:
    if going_out.waits_for_partner(r) or not r.has_partners:
        return claim("no" if r.has_partners else "no_partner", points=r.cost["3H"])
    return "yes_free" if form_of("winners_leftovers", r) == "yes" else claim("yes", points=r.cost["3H"])


about = About(PARTNER)
about.quote(
    "partner-foot",
    "Does my partner have to be in the foot before I go out?",
    "partner_must_be_in feet_first partners_foot_counts",
)
about.ask(
    "unplayed-foot",
    "Can we go out with a foot still unplayed, and what does a red 3 in it cost?",
    _unplayed_foot,
    yes="Yes. Your partner’s foot can be unplayed. It all counts against you, and a red 3 costs {points}.",
    yes_free="Yes. Your partner’s foot can be unplayed. The team that goes out doesn’t count its leftovers.",
    no_partner="No. You must play your own foot to go out. "
    "If someone else goes out before you reach it, a red 3 in it costs {points}.",
    no="No. Your partner must reach the foot first. "
    "If another team goes out before then, a red 3 in that foot costs {points}.",
).resting_on("feet_first red_three_left winners_leftovers")
about.settle(
    "both-go-out", "Do both partners have to get rid of their cards?", "No. One player goes out for the whole team."
).given(PARTNERS).then("feet_first winners_leftovers")
about.mishap("out-too-soon", "What if someone goes out before their partner is in the foot?", _NOT_OUT).given(
    WAITING
).then("feet_first")


def _bonus_goes_by_way(r: Rules) -> bool:
    return form_of("out_bonus", r) == "by_way"


def _out_by_discarding(r: Rules) -> Finding:
    if "discard" not in r.ways_out:
        return "no"
    if r.never_last:
        return "not_any"
    if held_at_first(r) or not all(ever_discardable(card, r) for card in r.deck):
        return "yes_as_last"
    return "yes_either" if "meld" in r.ways_out else "yes_only"


about = About(LAST_CARD)
about.restate(
    "discard-to-go-out",
    "Do I need a discard to go out?",
    "way_out",
    either="No. You can meld your last card or discard it.",
    discard="Yes. You can’t meld your last card.",
    meld="No. You must meld your last card, with no discard.",
).then("out_bonus", when=_bonus_goes_by_way)
about.ask(
    "out-by-discarding",
    "Can I go out by discarding, even a 3 or a wild?",
    _out_by_discarding,
    not_any="You can go out by discarding, but not with every card.",
    yes_as_last="Yes. A barred card can go only when you hold nothing else, as with your last card.",
    yes_either="Yes. You can go out by discarding any card, even a 3 or a wild.",
    yes_only="Yes. It’s the only way out, and it can be any card.",
    no="No. You must meld your last card.",
).resting_on("way_out").then("last_discard").then(
    "barred_discards discards_held", when=lambda r: "discard" in r.ways_out
).then("out_bonus", when=_bonus_goes_by_way)

About(KEEP_TWO).ask(
    "down-to-one",
    "Can I play down to one card, or none, when we can’t go out?",
    lambda r: "no" if going_out.may_be_held_back(r) or form_of("way_out", r) == "meld" else "never_arises",
    no="No. When you meld from your foot, keep two cards: one to discard, and one to hold.",
    never_arises="That never happens here. You need no books, so you can always go out.",
)

about = About(ASKING, PARTNERS)
about.restate(
    "must-ask",
    "Do I have to ask my partner before I go out?",
    "must_agree",
    yes="Yes.",
    no="No. You can go out without asking.",
).then("must_agree may_ask")
about.restate(
    "partner-says-no",
    "Can I go out if my partner says no?",
    "must_agree",
    yes="No. You can’t go out in that turn. You can ask again on your next one.",
    no="Yes. It’s your choice.",
).given(ASKING_ALLOWED).then("answer_is_advice")
about.settle(
    "partner-says-yes",
    "Must I go out if my partner says yes?",
    "No. If you can’t go out, or change your mind, just finish your turn.",
).as_ruling().given(ASKING_ALLOWED)

About(ROUND_END).restate(
    "last-turn",
    "Does everyone get one more turn after someone goes out?",
    "last_turn",
    none="No. The round ends at once, and no one lays down any more cards.",
    always="Yes. Everyone else gets one more turn.",
    after_meld="Only if the player went out by melding their last card.",
    after_discard="Only if the player went out by discarding their last card.",
).then("bonus_overtaken")
About(EMPTY_STOCK).quote(
    "stock-runs-out",
    "What happens when the draw pile runs out?",
    "stock_refilled no_bonus_from_stock bonus_stands top_up_is_a_draw replacing_is_a_draw",
)
