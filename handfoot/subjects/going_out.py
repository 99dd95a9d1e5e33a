"""What it takes to go out."""

from collections.abc import Iterator
from itertools import groupby

from handfoot.engine.books import Books
from handfoot.engine.cards import NATURAL_RANKS, RANKS
from handfoot.engine.rules import Rules
from handfoot.subjects.foot import melding_in_ends_turn
from handfoot.subjects.kinds import FLAG, SomeOf, by_round, one_of
from handfoot.subjects.melds import wilds_alone
from handfoot.subjects.rounds import ROUND_LABELS, per_round, round_lines
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Claim, Finding, Form, Option, claim

GOING_OUT = Rule("going-out", "Going out", "finish end round how many books needed required")
PARTNER = Rule(
    "partner-in-foot",
    "Your partner’s foot",
    "partner must be in foot before go out",
    arises=lambda r: r.has_partners or r.foot_needed == "team",
)
LAST_CARD = Rule("last-card", "Your last card", "need a discard to go out without discard final discard")
KEEP_TWO = Rule(
    "keep-two-cards",
    "Can’t go out yet? Keep 2 cards",
    "one card left stuck no books",
    arises=lambda r: may_be_held_back(r) or r.last_card == "meld",
)
ASKING = Rule("asking", "Asking your partner", "permission may I go out", arises=lambda r: r.has_partners)
RULES = (GOING_OUT, PARTNER, LAST_CARD, KEEP_TWO, ASKING)


def books_each_round(r: Rules) -> tuple[Books, ...]:
    return per_round(r, r.books_needed)


def needs_books(r: Rules) -> bool:
    return any(map(any, books_each_round(r)))


GOING_OUT.says(
    "last_card_of_foot",
    Form(
        "You go out by playing the last card of your foot.", minute="Play the last card of your foot to end the round."
    ),
)


@GOING_OUT.topic(
    "Books to go out",
    Option("clean_books_needed", by_round(8), 2, "How many clean books do you need to go out?", is_common=True),
    Option("dirty_books_needed", by_round(8), 2, "How many dirty books do you need to go out?", is_common=True),
    Option("wild_books_needed", by_round(3), 0, "How many wild books do you need to go out?"),
    Option("bonus_books_needed", SomeOf(NATURAL_RANKS), [], "Do you also need a book of any particular rank?"),
    Option("any_books_needed", by_round(8), 0, "How many more books, of any kind, do you need?", is_later=True),
    question="Which books do you need to go out?",
    none=Form(
        "Your team doesn’t need any books to go out.",
        "You need no books.",
        "None",
        answer="You need no books to go out.",
        card="None",
    ),
    fixed=Form(
        "In every round, your team needs at least {books} to go out.",
        "You need {books}.",
        "{books:short}",
        answer="You need {books} to go out.",
        minute="Your team must first have {books}.",
        card="{books:short}",
    ),
    varying=Form(
        "To go out, your team needs enough books. How many depends on the round.",
        "The books that you need depend on the round.",
        answer="The books that you need depend on the round.",
        minute="Your team must first have its books, and how many depends on the round.",
    ),
    span=Form(row="{books:short} in {numbers:rounds}"),
    onward=Form(row="{books:short} from round {number} on"),
)
def books_to_go_out(r: Rules) -> Iterator[Claim | str]:
    needed = books_each_round(r)
    if len(needed) == 1:
        yield claim("fixed", books=needed[0]) if any(needed[0]) else "none"
        return
    yield "varying"
    for books, span in groupby(round_lines(r, len(needed)), key=lambda line: r.books_needed(line[1])):
        forms, numbers = zip(*span, strict=True)
        yield (
            claim("onward", books=books, number=numbers[0])
            if "onward" in forms
            else claim("span", books=books, numbers=numbers)
        )


@GOING_OUT.statement(
    rests_on="books_to_go_out",
    is_ruling=False,
    **{form: Form(label=label, figure="{books:short}") for form, label in ROUND_LABELS.items()},
)
def books_by_round(r: Rules) -> Finding:
    lines = round_lines(r, len(books_each_round(r))) if books_each_round(r)[1:] else ()
    return [claim(form, number=number, books=r.books_needed(number)) for form, number in lines]


@GOING_OUT.statement(rests_on="books_to_go_out", first=Form(answer="You need {books} to go out in the first round."))
def books_in_round_one(r: Rules) -> Finding:
    return claim("first", books=r.books_needed(1))


GOING_OUT.says(
    "clean_is_not_dirty",
    "An extra clean book doesn’t count as a dirty one.",
    when=lambda r: any(books.dirty for books in books_each_round(r)),
)


@GOING_OUT.statement(
    rests_on="wild_book",
    always="A wild book will do in place of the clean one.",
    sometimes="A wild book will do in place of a clean one only in a round that needs just one.",
    never="A wild book doesn’t count as one of the clean or dirty books that you need.",
)
def wild_for_clean(r: Rules) -> Finding:
    if not (wilds_alone(r) and any(books.clean or books.dirty for books in books_each_round(r))):
        return None
    will_do = {
        r.wild_book_stands_in and books.clean == 1 and not (books.named and r.bonus_books_are_clean)
        for books in books_each_round(r)
        if books.clean
    }
    if True not in will_do:
        return "never"
    return "sometimes" if False in will_do else "always"


@GOING_OUT.statement(
    ranks="The book of {ranks:plurals-or} must be clean, and doesn’t count as one of the other clean books.",
    with_wilds="The book of {ranks:plurals-or} can have wilds, and doesn’t count as a clean or dirty book.",
)
def named_books_apart(r: Rules) -> Finding:
    form = "ranks" if r.bonus_books_are_clean else "with_wilds"
    return claim(form, ranks=r.bonus_books_needed) if r.bonus_books_needed else None


@GOING_OUT.statement(
    rests_on="rank_bonuses",
    as_clean="A clean book of {ranks:plurals-or} counts as one of the clean books that you need.",
    apart="A book of {ranks:plurals-or} doesn’t count as one of the clean books that you need.",
)
def bonus_book_counts(r: Rules) -> Finding:
    ranks = tuple(rank for rank in r.bonus_of if rank not in r.bonus_books_needed)
    if not (ranks and any(books.clean for books in books_each_round(r))):
        return None
    return claim("as_clean" if r.bonus_books_are_clean else "apart", ranks=ranks)


GOING_OUT.says("last_book_same_turn", "You can finish the last book in the turn that you go out.", when=needs_books)


GOING_OUT.term(
    "Going out", "Playing the last card of your foot, which brings the round to an end.", restates="last_card_of_foot"
)


@PARTNER.topic(
    "Who must have played from the foot",
    Option(
        "foot_needed",
        one_of(
            nobody="Only you",
            partners_picked_up="Partners must have picked it up",
            partners="Partners must have played from it",
            team="All must have played a turn from it",
        ),
        "nobody",
        "Who must have reached the foot before you go out?",
        is_common=True,
        shown=lambda r: True,
    ),
    question="Who must have played from the foot before you go out?",
    nobody=Form("You can go out even if your partner hasn’t reached their foot.", row="Nobody"),
    partners_picked_up=Form(
        "You can’t go out until every partner has picked up their foot.",
        "Partners must have picked up the foot.",
        "Nobody, but partners must have picked it up",
    ),
    partners=Form(
        "You can’t go out until every partner has played a turn from their foot. You can pick up your own foot and "
        "go out in one turn.",
        "Partners must have played a turn from the foot.",
        "Your partners",
    ),
    partners_only=Form(
        "You can’t go out until every partner has played a turn from their foot.",
        "Partners must have played a turn from the foot.",
        "Your partners",
    ),
    team=Form(
        "You can’t go out until everyone on your team has played a turn from the foot. That includes you, so you "
        "can’t pick up your foot and go out in one turn.",
        "The whole team must have played a turn from the foot.",
        "The whole team",
    ),
    alone="Everyone plays alone, so you don’t wait for anyone.",
    yourself=Form(
        "Everyone plays alone, but you must finish one turn in your foot before you can go out.",
        "Finish one turn in your foot first.",
        "You yourself",
    ),
)
def feet_first(r: Rules) -> Finding:
    if r.has_partners:
        return "partners_only" if r.foot_needed == "partners" and melding_in_ends_turn(r) else r.foot_needed
    return "yourself" if r.foot_needed == "team" else "alone"


def waits_for_partner(r: Rules) -> bool:
    return r.has_partners and r.foot_needed != "nobody"


PARTNER.says(
    "partners_foot_counts",
    "Their hand and foot then count against you.",
    when=lambda r: r.has_partners and r.foot_needed == "nobody" and not r.leftovers_forgiven,
)
PARTNER.rules_that(
    "any_turn_in_foot",
    "Any finished turn with the foot in your hand counts, even if you melded nothing from it.",
    when=lambda r: feet_first(r) in ("partners", "partners_only", "team", "yourself"),
)


@PARTNER.statement(yes=Form(answer="Yes."), no=Form(answer="No."))
def partner_must_be_in(r: Rules) -> Finding:
    return waits_for_partner(r)


@LAST_CARD.topic(
    "The last card",
    Option(
        "last_card",
        one_of(either="Melded or discarded", discard="Must be discarded", meld="Must be melded"),
        "either",
        "How can your last card be played?",
        is_common=True,
    ),
    either=Form("To go out, you can meld your last card or discard it.", "Meld or discard the last card of your foot."),
    discard=Form(
        "You must go out by discarding your last card, not by melding it.", "Discard the last card of your foot."
    ),
    meld=Form("You must go out by melding your last card, with no discard.", "Meld the last card of your foot."),
)
def way_out(r: Rules) -> Finding:
    return r.last_card


@LAST_CARD.topic(
    "Not to be the last discard",
    Option(
        "never_last_discard",
        SomeOf(("wild", *RANKS)),
        [],
        "Which cards can’t be the discard that you go out with?",
        is_later=True,
    ),
    usual="any",
    any=Form(row="No such cards"),
    some=Form(
        "You can’t go out by discarding {kinds:any-of}, so never meld down to just that card.",
        "The last discard can’t be {kinds:any-of}.",
        "{kinds:any-of}",
    ),
)
def last_discard(r: Rules) -> Finding:
    if "discard" not in r.ways_out:
        return None
    return claim("some", kinds=r.never_last_discard) if r.never_last else "any"


def may_be_held_back(r: Rules) -> bool:
    must_ask = r.has_partners and r.permission_needed
    return needs_books(r) or waits_for_partner(r) or r.foot_needed == "team" or must_ask


@KEEP_TWO.statement(
    yes=Form(
        "Once you’re in your foot, keep {kept} cards when you meld, until your team can go out. Discard one, and "
        "end your turn holding the other.",
        "Can’t go out yet? Keep {kept} cards: one to discard, one to hold.",
    ),
    no="Once you are in your foot, you can go out as soon as you can play your last card.",
)
def held_back(r: Rules) -> Finding:
    return claim("yes", kept=2) if may_be_held_back(r) else "no"


KEEP_TWO.says(
    "never_down_to_one",
    "Since you can’t go out with a discard, never meld down to one card. Lay them all down, or keep two.",
    when=lambda r: r.last_card == "meld",
)
KEEP_TWO.rules_that(
    "why_keep_two",
    Form(
        why="In your foot, every turn ends with a discard until you go out. Keeping a card back makes sure that it can."
    ),
    when=may_be_held_back,
)


@ASKING.topic(
    "You can ask to go out",
    Option("may_ask_to_go_out", FLAG, True, "Can you ask your partner before going out?"),
    yes="You can ask your partner “May I go out?” once in a turn.",
    no="Don’t ask your partner whether to go out. The choice is yours alone.",
    alone="Everyone plays alone, so there is no one to ask.",
)
def may_ask(r: Rules) -> Finding:
    return r.may_ask_to_go_out if r.has_partners else "alone"


@ASKING.topic(
    "Your partner must agree",
    Option("permission_needed", FLAG, False, "Must your partner agree before you go out?"),
    usual="no",
    yes=Form(
        "You must ask your partner, and can go out in that turn only if the answer is yes.",
        "Ask first: your partner must agree.",
    ),
)
def must_agree(r: Rules) -> Finding:
    return r.permission_needed if r.has_partners else None


def _answer_is_advice(r: Rules) -> bool:
    return r.has_partners and r.may_ask_to_go_out and not r.permission_needed


ASKING.says("need_not_ask", "You don’t have to ask.", when=_answer_is_advice)
ASKING.rules_that("answer_is_advice", "The answer is only advice.", when=_answer_is_advice)
