"""The things that a house scores, in its counting order: for the rules, the score sheet and the score pad."""

from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.engine.scoring import COUNTING_ORDER
from handfoot.engine.words import rank_plural, signed


class ScoreItem(NamedTuple):
    key: str  # a field of the engine's Tally
    label: str
    worth: str
    rule: str
    option: str  # the one whose source says how sure the figure is
    rank: str = ""  # of a bonus book


def score_items(r: Rules) -> list[ScoreItem]:
    def each(key: str, label: str, amount: int, rule: str, option: str) -> ScoreItem:
        return ScoreItem(key, label, signed(amount) if amount else "", rule, option)

    bonuses = dict.fromkeys(r.meld_out_bonus + r.discard_out_bonus)
    out = " or ".join(map(signed, bonuses)) if len(bonuses) < 3 else f"{signed(min(bonuses))} to {signed(max(bonuses))}"
    red, black = (three in r.meldable_threes for three in ("3H", "3S"))
    items = [
        ScoreItem("out", "Going out", "" if out == "0" else out, "going-out-bonus", "meld_out_bonus"),
        each("clean_books", "Clean book", r.clean_book_bonus, "book-bonus", "clean_book_bonus"),
        each("dirty_books", "Dirty book", r.dirty_book_bonus, "book-bonus", "dirty_book_bonus"),
        each("wild_books", "Wild book", r.wild_book_bonus * r.wild_melds, "wild-book-bonus", "wild_book_bonus"),
        *(
            each("named_books", f"Book of {rank_plural(rank)}", bonus, "book-bonus", "bonus_books")._replace(rank=rank)
            for rank, bonus in r.bonus_of.items()
        ),
        each(
            "red_threes_laid", "Red three laid", r.red_three_bonus * r.red_threes_laid, "red-threes", "red_three_bonus"
        ),
        each(
            "red_three_set",
            f"Set of {r.red_three_set} red threes",
            r.red_three_set_bonus * r.red_threes_laid,
            "red-threes",
            "red_three_set_bonus",
        ),
        each(
            "black_threes_laid",
            "Black three laid",
            r.black_three_bonus * r.black_threes_laid,
            "melding-threes",
            "black_three_bonus",
        ),
        each("exact_cuts", "Exact cut", r.cut_bonus, "exact-cut", "exact_cut_bonus"),
        each(
            "open_wild_melds",
            "Unfinished wild meld",
            -r.open_wild_penalty * r.wild_melds,
            "wild-book-bonus",
            "open_wild_penalty",
        ),
        each(
            "red_threes_in_open_melds",
            "Red three in an unfinished meld",
            -r.open_red_three_penalty * red,
            "red-threes",
            "open_red_three_penalty",
        ),
        each(
            "black_threes_in_open_melds",
            "Black three in an unfinished meld",
            -r.open_black_three_penalty * black,
            "melding-threes",
            "open_black_three_penalty",
        ),
        each("red_threes_left", "Red three left", -r.cost["3H"], "threes-left", "red_three_penalty"),
        each("black_threes_left", "Black three left", -r.black_three_penalty, "threes-left", "black_three_penalty"),
        ScoreItem("melded_points", "Cards on the table", "+ value", "card-values", "card_values"),
        ScoreItem("left_points", "Other cards left", "− value", "leftovers", "leftovers_forgiven"),
    ]
    return sorted((item for item in items if item.worth), key=lambda item: COUNTING_ORDER[r.counting].index(item.key))
