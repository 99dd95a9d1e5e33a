"""Adding up a round."""

from functools import partial

from handfoot.engine.cards import NATURAL_RANKS, WILD_RANKS
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import COUNTING_ORDER, Tally, red_threes_are_earned
from handfoot.subjects.dealing import has_knee
from handfoot.subjects.kinds import COST, FLAG, POINTS, ByRank, NamedPoints, Whole, by_round, one_of
from handfoot.subjects.melds import wilds_alone
from handfoot.subjects.rounds import per_round
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

SCORING = Rule("scoring", "Adding up a round", "keep score count total base tally points")
BOOK_BONUS = Rule("book-bonus", "Book bonuses", "clean dirty book worth points")
WILD_BOOK = Rule("wild-book-bonus", "The wild book", "wild book worth penalty open", arises=wilds_alone)
OUT_BONUS = Rule("going-out-bonus", "The bonus for going out", "points for going out")
LEFTOVERS = Rule("leftovers", "Cards left over", "caught unplayed subtract minus penalty negative left in hand foot")
THREES_LEFT = Rule("threes-left", "Caught with a 3", "caught red three black three penalty cost in hand foot")
RULES = (SCORING, BOOK_BONUS, WILD_BOOK, OUT_BONUS, LEFTOVERS, THREES_LEFT)


@SCORING.topic(
    "Order of counting",
    Option(
        "counting",
        one_of(base_first="Bonuses, then cards", cards_first="Cards, then bonuses"),
        "base-first",
        "In which order do you add up?",
    ),
    base_first="Each team counts its base first (bonuses minus penalties), then its cards.",
    cards_first="Each team counts its cards first, then adds its bonuses and subtracts its penalties.",
)
def order_of_counting(r: Rules) -> Finding:
    return r.counting


SCORING.says(
    "all_melds_count",
    "Every melded card counts, in a book or not. A round can score below zero.",
    when=lambda r: r.table_cards == "all",
)


@SCORING.topic(
    "Cards on the table that score",
    Option(
        "table_cards",
        one_of(
            all="All of them",
            books="Only those in books",
            books_less_unfinished="Those in books; the rest count against you",
            unfinished="Only those in unfinished melds",
            none="None of them",
        ),
        "all",
        "Which cards on the table add their value to your score?",
        is_later=True,
    ),
    usual="all",
    books=Form(
        "On the table, only the cards in books add their value. An unfinished meld’s cards add nothing.",
        "Only cards in books score.",
    ),
    books_less_unfinished=Form(
        "On the table, add the value of the cards in books, and subtract the cards in unfinished melds.",
        "Cards in unfinished melds count against you.",
    ),
    unfinished=Form(
        "A book scores only its bonus. Add the value of the cards in unfinished melds.",
        "A book scores its bonus, but not its cards.",
    ),
    none=Form("Cards on the table add nothing for their value. Only bonuses score.", "Melded cards add no points."),
)
def cards_scored(r: Rules) -> Finding:
    return r.table_cards


@SCORING.statement(yes="", no="")
def unfinished_cards_score(r: Rules) -> Finding:
    return r.unfinished_cards_count


@SCORING.topic(
    "Other things that score",
    Option(
        "score_lines",
        NamedPoints(most_lines=8, longest_name=30, each=Whole(-10_000, 10_000)),
        {},
        "Does anything else win or lose points at your table?",
        is_later=True,
    ),
    usual="none",
    none=Form(row="Nothing"),
    bonus=Form("Add {points} each time for “{name}”.", row="{name}: {points:signed}"),
    fine=Form("Subtract {points} each time for “{name}”.", row="{name}: {points:minus}"),
)
def named_lines(r: Rules) -> Finding:
    lines = (claim("bonus" if each > 0 else "fine", name=name, points=abs(each)) for name, each in r.score_lines)
    return list(lines) or "none"


# By whether the cards count in books, and whether in unfinished melds.
WHERE_CARDS_SCORE = {
    (True, True): "on the table",
    (True, False): "in books",
    (False, True): "in unfinished melds",
    (False, False): "",
}


def _always_earned(r: Rules) -> bool:
    return all(red_threes_are_earned(Tally(), r, number) for number in r.distinct_rounds)


def _line(label: str, box: str) -> Form:
    return Form(label=label, figure="{points:signed}", box=box)


# Each form is named after the engine's key for that line of a score.
@SCORING.statement(
    rests_on={
        **{"out": "out_bonus", "clean_books": "book_bonuses", "dirty_books": "book_bonuses"},
        **{"wild_books": "wild_book", "named_books": "rank_bonuses", "open_wild_melds": "unfinished_wild_meld"},
        **{"red_threes_laid": "red_three_laid", "red_three_set": "set_of_red_threes", "exact_cuts": "exact_cut"},
        **{"black_threes_laid": "black_threes_aside", "red_threes_in_open_melds": "unfinished_red_threes"},
        **{"black_threes_in_open_melds": "unfinished_black_threes", "red_threes_left": "red_three_left"},
        **{"black_threes_left": "black_three_left", "melded_points": "values_without_threes cards_scored"},
        **{"unfinished_points": "cards_scored"},
        **{"left_points": "winners_leftovers", "own_lines": "named_lines", "opened_first": "opening_first"},
        **{"pure_wild_books": "pure_wild_book", "red_threes_against": "red_threes_earned"},
    },
    out=Form(label="Going out", figure="{amounts:bonuses}"),
    clean_books=_line("Clean book", "Clean books"),
    dirty_books=_line("Dirty book", "Dirty books"),
    wild_books=_line("Wild book", "Wild books"),
    named_books=_line("Book of {rank:plural}", "Books of {rank:plural}"),
    red_threes_laid=_line("Red 3 laid", "Red 3s laid"),
    pure_wild_books=_line("Wild book of {rank:plural} alone", "Wild books of {rank:plural} alone"),
    opened_first=_line("Opening first", "Opened first"),
    red_threes_against=_line("Red 3 laid but not earned", ""),
    red_three_set=_line("Set of {count} red 3s", ""),
    black_threes_laid=_line("Black 3 laid", "Black 3s laid"),
    exact_cuts=_line("Perfect cut", "Perfect cuts"),
    own_lines=_line("{name}", "{name}"),
    open_wild_melds=_line("Unfinished wild meld", "Unfinished wild melds"),
    red_threes_in_open_melds=_line("Red 3 in an unfinished meld", "Red 3s in unfinished melds"),
    black_threes_in_open_melds=_line("Black 3 in an unfinished meld", "Black 3s in unfinished melds"),
    red_threes_left=_line("Red 3 left over", "Red 3s left"),
    black_threes_left=_line("Black 3 left over", "Black 3s left"),
    melded_points=Form(label="Cards {where}", figure="+\xa0value"),
    unfinished_points=Form(label="Cards in unfinished melds", figure="−\xa0value"),
    left_points=Form(label="Other cards left over", figure="−\xa0value"),
)
def score_items(r: Rules) -> Finding:
    each = {
        "clean_books": r.clean_book_bonus,
        "dirty_books": r.dirty_book_bonus,
        "wild_books": r.wild_book_bonus if r.wild_melds else 0,
        "red_threes_laid": r.red_three_bonus if r.red_threes_laid else 0,
        "black_threes_laid": r.black_three_bonus if r.black_threes_laid else 0,
        "red_threes_against": 0 if _always_earned(r) else -r.red_three_bonus,
        "exact_cuts": r.cut_bonus,
        "opened_first": r.first_opening_bonus,
        "open_wild_melds": -r.open_wild_penalty if r.wild_melds else 0,
        "red_threes_in_open_melds": -r.open_red_three_penalty if "3H" in r.meldable_threes else 0,
        "black_threes_in_open_melds": -r.open_black_three_penalty if r.meldable_threes else 0,
        "red_threes_left": -r.cost["3H"],
        "black_threes_left": -r.cost["3S"],
    }
    items = [claim(key, points=points) for key, points in each.items() if points]
    items += [claim("named_books", rank=rank, points=points) for rank, points in r.bonus_of.items()]
    items += [claim("pure_wild_books", rank=rank, points=points) for rank, points in r.pure_bonus_of.items()]
    items += [claim("own_lines", name=name, points=points) for name, points in r.score_lines]
    items += [claim("left_points"), *([claim("unfinished_points")] if r.unfinished_cards_cost else [])]
    if where := WHERE_CARDS_SCORE[r.book_cards_count, r.unfinished_cards_count]:
        items.append(claim("melded_points", where=where))
    if r.red_threes_laid and r.red_three_set_bonus:
        items.append(claim("red_three_set", count=r.red_three_set, points=r.red_three_set_bonus))
    if any(amounts := tuple(dict.fromkeys(points for series in _out_bonuses(r) for points in series))):
        items.append(claim("out", amounts=amounts))
    return sorted(items, key=lambda item: COUNTING_ORDER[r.counting].index(item.form))


SCORING.term("Base", "A round’s bonuses and penalties, counted apart from the value of the cards.", "base score")


@BOOK_BONUS.topic(
    "Clean and dirty book",
    Option("clean_book_bonus", POINTS, 500, "What does a clean book score?", is_common=True),
    Option("dirty_book_bonus", POINTS, 300, "What does a dirty book score?", is_common=True),
    each=Form(
        "Each clean book scores {clean} and each dirty book {dirty}.",
        row="{clean} and {dirty}",
        answer="A dirty book scores {dirty}, and a clean one {clean}.",
        minute="A clean one, with no wilds, scores {clean}, and a dirty one {dirty}.",
    ),
)
def book_bonuses(r: Rules) -> Finding:
    return claim("each", clean=r.clean_book_bonus, dirty=r.dirty_book_bonus)


@BOOK_BONUS.topic(
    "Books with a bonus of their own",
    Option(
        "bonus_books",
        ByRank(POINTS, NATURAL_RANKS, is_sparse=True),
        {},
        "Does a clean book of any rank score something else?",
    ),
    usual="none",
    none=Form(row="None"),
    rank=Form("A clean book of {rank:plural} scores {points} instead.", row="{rank:plural}: {points}"),
)
def rank_bonuses(r: Rules) -> Finding:
    return [claim("rank", rank=rank, points=points) for rank, points in r.bonus_of.items()] or "none"


@BOOK_BONUS.topic(
    "A book with its own bonus can have wilds",
    Option("bonus_books_take_wilds", FLAG, False, "Does such a book score the same with wilds in it?", is_later=True),
    usual="no",
    yes=Form(
        "A book of {ranks:plurals-or} scores the same with wilds in it. It’s a kind of its own, and never counts as a "
        "clean or dirty book.",
        "A book of {ranks:plurals-or} can have wilds.",
    ),
)
def bonus_books_wild(r: Rules) -> Finding:
    if not r.bonus_of:
        return None
    return claim("yes", ranks=tuple(r.bonus_of)) if r.bonus_books_take_wilds else "no"


BOOK_BONUS.says(
    "bonus_books_clean",
    Form(short="A book with a bonus of its own must be clean.", answer="With a wild in it, it’s just a dirty book."),
    when=lambda r: bool(r.bonus_of) and not r.bonus_books_take_wilds,
)
BOOK_BONUS.says("bonus_and_cards", "The cards in a book count too.", when=lambda r: r.book_cards_count)


@WILD_BOOK.topic(
    "Wild book",
    Option("wild_book_bonus", POINTS, 1500, "What does a wild book score?", is_common=True),
    Option("wild_book_stands_in", FLAG, False, "Does a wild book count as the clean book of a team that has none?"),
    none="There are no wild books under these rules.",
    plain=Form("A wild book scores {points}.", row="{points}"),
    stands_in=Form(
        "A wild book scores {points} if your team also has a clean book. "
        "If not, it counts as your clean book and scores {instead}.",
        "With no clean book, a wild book counts as one.",
        "{points}, or counts as the clean book if you have none",
    ),
)
def wild_book(r: Rules) -> Finding:
    if not r.wild_melds:
        return "none"
    if r.wild_book_stands_in:
        return claim("stands_in", points=r.wild_book_bonus, instead=r.clean_book_bonus)
    return claim("plain", points=r.wild_book_bonus)


@WILD_BOOK.topic(
    "A wild book of one rank",
    Option(
        "pure_wild_bonus",
        ByRank(POINTS, WILD_RANKS, is_sparse=True),
        {},
        "Does a wild book of only 2s, or only jokers, score something else?",
        is_later=True,
    ),
    usual="same",
    same=Form(row="The same as any other"),
    rank=Form("A wild book of {rank:plural} alone scores {points} instead.", row="{rank:plural}: {points}"),
)
def pure_wild_book(r: Rules) -> Finding:
    if not r.wild_melds:
        return None
    return [claim("rank", rank=rank, points=points) for rank, points in r.pure_bonus_of.items()] or "same"


@WILD_BOOK.topic(
    "Unfinished wild meld",
    Option("open_wild_penalty", COST, 0, "What does an unfinished wild meld cost?"),
    free=Form("An unfinished wild meld scores just its cards.", row="No penalty"),
    cost=Form("An unfinished wild meld costs {points}, though its cards still count for you.", row="{points:minus}"),
    no_penalty=Form("An unfinished wild meld is scored like any other unfinished meld.", row="No penalty"),
    penalty=Form("An unfinished wild meld costs {points} more than any other.", row="{points:minus}"),
)
def unfinished_wild_meld(r: Rules) -> Finding:
    if not r.wild_melds:
        return None
    cost, free = ("cost", "free") if r.unfinished_cards_count else ("penalty", "no_penalty")
    return claim(cost, points=r.open_wild_penalty) if r.open_wild_penalty else free


WILD_BOOK.rules_that(
    "only_one_stands_in",
    "With two wild books and no clean one, only one of them counts as the clean book.",
    when=lambda r: r.wild_melds and r.wild_book_stands_in,
)


def _out_bonuses(r: Rules) -> list[tuple[int, ...]]:
    """Return the bonuses by round, for melding out and then for discarding out, as far as the house allows them."""
    return [per_round(r, partial(r.out_bonus, way)) for way in reversed(r.ways_out)]


@OUT_BONUS.topic(
    "Going-out bonus",
    Option(
        "meld_out_bonus",
        by_round(10_000),
        100,
        "What is the bonus for going out by melding?",
        is_common=True,
        shown=lambda r: "meld" in r.ways_out,
    ),
    Option(
        "discard_out_bonus",
        by_round(10_000),
        100,
        "What is the bonus for going out by discarding?",
        is_common=True,
        shown=lambda r: "discard" in r.ways_out,
    ),
    question="What is the bonus for going out?",
    none=Form("There is no bonus for going out. Your reward is that the others are caught with cards.", row="None"),
    same=Form("The team that goes out scores {points:by-round}.", row="{points:by-round}"),
    by_way=Form(
        "Going out scores {meld:by-round} if you meld your last card, and {discard:by-round} if you discard it.",
        "Going out: {meld:by-round} by melding, {discard:by-round} by discarding.",
        "{meld:by-round} by melding, {discard:by-round} by discarding",
    ),
)
def out_bonus(r: Rules) -> Finding:
    bonuses = _out_bonuses(r)
    if bonuses[0] != bonuses[-1]:
        return claim("by_way", meld=bonuses[0], discard=bonuses[-1])
    return claim("same", points=bonuses[0]) if any(bonuses[0]) else "none"


@LEFTOVERS.statement(
    foot="Subtract every card left in your team’s hands, and in any foot that was never picked up.",
    knee="Subtract every card left in your team’s hands, and in any knee or foot that was never picked up.",
)
def leftovers_taken_off(r: Rules) -> Finding:
    return "knee" if has_knee(r) else "foot"


@LEFTOVERS.topic(
    "The going-out team’s leftovers",
    Option("leftovers_forgiven", FLAG, False, "Does the team that goes out skip counting its leftover cards?"),
    yes=Form(
        "The team that went out doesn’t count its leftover cards, even 3s.",
        "The team that goes out doesn’t count its leftover cards.",
        "Not counted",
        answer="The team that went out doesn’t count its leftover cards.",
    ),
    no=Form(
        "Even the team that went out subtracts its leftover cards.",
        row="Count against it",
        answer="Leftover cards count against the team that went out too.",
    ),
)
def winners_leftovers(r: Rules) -> Finding:
    return r.leftovers_forgiven


LEFTOVERS.term("Leftovers", "The cards still in a hand or foot when the round ends.", "cards caught")


@THREES_LEFT.topic(
    "Red 3 left over",
    Option("red_three_penalty", COST, 100, "What does a red 3 cost if you are caught with it?", is_common=True),
    Option("red_three_counts_twice", FLAG, False, "Does a red 3 left over cost its value as a card as well?"),
    question="What does a red 3 score if you are caught with it?",
    cost=Form(
        "Each red 3 left in a hand or foot costs {points}.",
        "Caught with a red 3: {points:minus}.",
        "{points:minus}",
    ),
    in_two_parts=Form(
        "Each red 3 left in a hand or foot costs {points}. That is a penalty of {penalty}, and {value} more as a card.",
        "Caught with a red 3: {points:minus}.",
        "{points:minus}",
    ),
)
def red_three_left(r: Rules) -> Finding:
    points, penalty = r.cost["3H"], r.red_three_penalty
    if points == penalty:
        return claim("cost", points=points)
    return claim("in_two_parts", points=points, penalty=penalty, value=points - penalty)


@THREES_LEFT.topic(
    "Black 3 left over",
    Option("black_three_penalty", COST, 5, "What does a black 3 cost if you are caught with it?", is_common=True),
    question="What does a black 3 score if you are caught with it?",
    cost=Form("Each black 3 left over costs {points}.", "With a black one: {points:minus}.", "{points:minus}"),
    free=Form("A black 3 left over costs nothing.", "A black one costs nothing.", "Nothing"),
)
def black_three_left(r: Rules) -> Finding:
    return claim("cost", points=r.black_three_penalty) if r.black_three_penalty else "free"


THREES_LEFT.says("threes_forgiven", "The team that went out doesn’t count them.", when=lambda r: r.leftovers_forgiven)
