"""Threes: melding them, laying them aside, and what they cost on the table."""

from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import COST, FLAG, POINTS, Whole, one_of
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

MELDING = Rule("melding-threes", "Melding 3s", "black three meld book of threes")
RED = Rule("red-threes", "Red 3s", "red three bonus lay replace hearts diamonds")
RULES = (MELDING, RED)


def _red_melds(r: Rules) -> bool:
    return "3H" in r.meldable_threes


@MELDING.topic(
    "3s can be melded",
    Option(
        "threes_meld",
        one_of(any="Yes", black="Only black ones", black_to_go_out="Only black ones, to go out", none="No"),
        "none",
        "Can 3s be melded?",
        is_common=True,
    ),
    rests_on="melded_three",
    none=Form("You can never meld 3s.", "Never meld 3s.", answer="You can never meld 3s, even to go out."),
    any=Form(
        "You can meld 3s like any other rank, red and black together. Each is worth {points} on the table.",
        "You can meld 3s, at {points} each.",
    ),
    black=Form(
        "Black 3s meld like any other rank, and are worth {points} each on the table.",
        "Black 3s can be melded, at {points}.",
    ),
    black_to_go_out=Form(
        "Black 3s can be melded only as you go out, and are then worth {points} each.",
        "Black 3s can be melded only to go out.",
    ),
)
def threes_melded(r: Rules) -> Finding:
    if r.threes_meld == "none":
        return "none"
    return claim("black" if r.threes_meld == "any" and r.red_threes_laid else r.threes_meld, points=r.three_value)


@MELDING.topic(
    "A black 3 in an unfinished meld",
    Option("open_black_three_penalty", COST, 0, "What does a black 3 cost in an unfinished meld?"),
    usual="free",
    free=Form(row="No penalty"),
    cost=Form("A black 3 in a meld costs {points}, unless that meld becomes a book.", row="{points:minus}"),
)
def unfinished_black_threes(r: Rules) -> Finding:
    if not r.meldable_threes:
        return None
    return claim("cost", points=r.open_black_three_penalty) if r.open_black_three_penalty else "free"


@MELDING.topic(
    "Black 3s are laid and replaced",
    Option("black_threes_laid", FLAG, False, "Are black 3s laid on the table and replaced?"),
    Option("black_three_bonus", POINTS, 0, "What does a laid black 3 score?", shown=lambda r: r.black_threes_laid),
    usual="no",
    yes=Form(
        "Lay a black 3 face up on the table, where it scores {points}, and draw a card to replace it.",
        "Lay a black 3 and replace it: {points:signed}.",
        "Yes, for {points}",
    ),
)
def black_threes_aside(r: Rules) -> Finding:
    return claim("yes", points=r.black_three_bonus) if r.black_threes_laid else "no"


@MELDING.statement(
    all="The only way to get rid of one is to discard it.",
    black="The only way to get rid of a black 3 is to discard it.",
)
def threes_only_discarded(r: Rules) -> Finding:
    if r.meldable_threes or r.black_threes_laid:
        return None
    return "black" if r.red_threes_laid else "all"


@MELDING.topic(
    "A melded 3",
    Option("three_value", Whole(0, 500), 5, "What is a melded 3 worth?"),
    worth=Form(row="{points}"),
)
def melded_three(r: Rules) -> Finding:
    return claim("worth", points=r.three_value) if r.meldable_threes else None


@RED.topic(
    "Red 3s are laid and replaced",
    Option("red_threes_laid", FLAG, False, "Are red 3s laid on the table and replaced?", is_common=True),
    yes=Form(
        "Never keep a red 3. Lay it face up on the table, and draw a card to replace it. It isn’t a meld, and "
        "doesn’t help you open.",
        "Lay a red 3 at once and replace it.",
        answer="Red 3s are laid on the table and replaced.",
    ),
    no=Form("A red 3 earns no bonus, and isn’t laid aside.", answer="Red 3s earn no bonus."),
)
def red_threes_aside(r: Rules) -> Finding:
    return r.red_threes_laid


@RED.topic(
    "A red 3 laid",
    Option("red_three_bonus", POINTS, 100, "What does a laid red 3 score?", is_common=True),
    each=Form("Each red 3 laid on the table scores {points}.", "It scores {points:signed}.", "{points:signed}"),
)
def red_three_laid(r: Rules) -> Finding:
    return claim("each", points=r.red_three_bonus) if r.red_threes_laid else None


def _against_without(needed: str) -> Form:
    return Form(
        f"If your team ends the round without {needed}, subtract what its red 3s would have scored.",
        f"Without {needed}, it counts against you.",
        f"Yes, without {needed}",
    )


@RED.topic(
    "Laid red 3s can count against you",
    Option(
        "red_threes_need",
        one_of(
            nothing="No",
            opening="Yes, if the team never opened",
            book="Yes, if it has no book",
            clean_and_dirty="Yes, unless it has a clean and a dirty book",
            bonus_book="Yes, unless it has a book with its own bonus",
            books_to_go_out="Yes, unless it has the books to go out",
        ),
        "nothing",
        "Can laid red 3s count against a team?",
        is_later=True,
    ),
    usual="nothing",
    opening=_against_without("a meld"),
    book=_against_without("a book"),
    clean_and_dirty=_against_without("both a clean and a dirty book"),
    bonus_book=_against_without("a book of {ranks:plurals-or}"),
    books_to_go_out=_against_without("the books to go out"),
)
def red_threes_earned(r: Rules) -> Finding:
    if not (r.red_threes_laid and r.red_three_bonus):
        return None
    return claim("bonus_book", ranks=tuple(r.bonus_of)) if r.red_threes_need == "bonus-book" else r.red_threes_need


@RED.topic(
    "A set of red 3s",
    Option("red_three_set_bonus", POINTS, 0, "What more does a whole set of red 3s score?"),
    Option(
        "red_three_set",
        Whole(2, 24),
        7,
        "How many red 3s make a set?",
        shown=lambda r: r.red_threes_laid and r.red_three_set_bonus,
    ),
    usual="none",
    none=Form(row="No bonus"),
    bonus=Form("A team that lays down {count} red 3s scores {points} more.", row="{points:signed} for {count}"),
)
def set_of_red_threes(r: Rules) -> Finding:
    if not r.red_threes_laid:
        return None
    return claim("bonus", count=r.red_three_set, points=r.red_three_set_bonus) if r.red_three_set_bonus else "none"


@RED.statement(rests_on="red_three_left", cost="Caught in your hand or foot, a red 3 costs {points}.")
def red_three_caught(r: Rules) -> Finding:
    return claim("cost", points=r.cost["3H"])


@RED.topic(
    "A red 3 in an unfinished meld",
    Option("open_red_three_penalty", COST, 0, "What does a red 3 cost in an unfinished meld?"),
    free=Form("A red 3 is safe once it’s in a meld.", row="No penalty"),
    cost=Form("Even in a meld, a red 3 costs {points}, unless that meld becomes a book.", row="{points:minus}"),
    only_discarded="Discard it as soon as you can.",
)
def unfinished_red_threes(r: Rules) -> Finding:
    if not _red_melds(r):
        return None if r.red_threes_laid else "only_discarded"
    return claim("cost", points=r.open_red_three_penalty) if r.open_red_three_penalty else "free"


RED.rules_that(
    "when_threes_are_laid",
    "Lay red 3s down on your own turn: just after you draw, or as you meld into your foot.",
    when=lambda r: r.red_threes_laid,
)
RED.term("Three", "The odd card out. A red one is a heart or a diamond, and can be costly.", "trey")
