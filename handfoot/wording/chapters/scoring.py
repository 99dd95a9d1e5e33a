"""Adding up, and winning."""

from collections.abc import Iterator

from handfoot.engine.rules import Rules
from handfoot.engine.words import counted, points, rank_plural
from handfoot.wording.phrases import Rows, by_round
from handfoot.wording.rule import Chapter
from handfoot.wording.score_items import score_items

CHAPTER = Chapter("scoring-and-winning", "Scoring and winning", [])


def scoring_rows(r: Rules) -> Rows:
    return [(item.label, item.worth) for item in score_items(r)]


@CHAPTER.rule("scoring", "Adding up a round", also="keep score count total base tally points", figures=scoring_rows)
def _scoring(r: Rules) -> Iterator[str]:
    yield {
        "base-first": "Each team first counts its base, which is its bonuses less any penalties, and then its cards.",
        "cards-first": "Each team counts its cards first, then adds its bonuses and takes off its penalties.",
    }[r.counting]
    yield "Every card on the table counts, in books and unfinished melds alike. A round can score less than nothing."


@CHAPTER.rule("book-bonus", "Book bonuses", also="clean dirty book worth points")
def _book_bonus(r: Rules) -> Iterator[str]:
    yield f"Each clean book scores {points(r.clean_book_bonus)} and each dirty book {points(r.dirty_book_bonus)}."
    for rank, bonus in r.bonus_of.items():
        yield f"A clean book of {rank_plural(rank)} scores {points(bonus)} instead."
    yield "That is on top of the value of its cards."


def _wild_book_ruling(r: Rules) -> str:
    return "With two wild books and no clean one, only one of them counts as the clean book." * (
        r.wild_melds and r.wild_book_stands_in
    )


@CHAPTER.rule("wild-book-bonus", "The wild book", also="wild book worth penalty open", ruling=_wild_book_ruling)
def _wild_book_bonus(r: Rules) -> Iterator[str]:
    if not r.wild_melds:
        yield "There are no wild books to score."
        return
    if r.wild_book_stands_in:
        yield f"A wild book scores {points(r.wild_book_bonus)} if your team also has a clean book."
        yield f"If not, it counts as your clean book and scores {points(r.clean_book_bonus)}."
    else:
        yield f"A wild book scores {points(r.wild_book_bonus)}."
    if r.open_wild_penalty:
        yield f"An unfinished wild meld costs {points(r.open_wild_penalty)}, though its cards still count for you."
    else:
        yield "An unfinished wild meld scores just its cards."


@CHAPTER.rule("going-out-bonus", "The bonus for going out", also="points for going out")
def _going_out_bonus(r: Rules) -> Iterator[str]:
    if r.meld_out_bonus != r.discard_out_bonus:
        yield (
            f"Going out scores {by_round(r.meld_out_bonus)} if you meld your last card, "
            f"and {by_round(r.discard_out_bonus)} if you discard it."
        )
    elif any(r.meld_out_bonus):
        yield f"The team that goes out scores {by_round(r.meld_out_bonus)}."
    else:
        yield "There is no bonus for going out. Your reward is that the others are caught with cards."


@CHAPTER.rule("leftovers", "Cards left over", also="caught unplayed subtract minus penalty negative left in hand foot")
def _leftovers(r: Rules) -> Iterator[str]:
    yield (
        "Take off the value of every card left in your team’s hands, "
        f"and in any {'knee or ' * bool(r.knee_size)}foot that was never picked up."
    )
    if r.leftovers_forgiven:
        yield "The team that went out is let off: its leftovers, threes included, cost nothing."
    else:
        yield "This goes for the team that went out too."


@CHAPTER.rule("threes-left", "Threes left over", also="caught red three black three penalty cost in hand foot")
def _threes_left(r: Rules) -> Iterator[str]:
    yield f"Each red three left in a hand or foot costs {points(r.cost['3H'])}."
    if r.red_three_counts_twice:
        yield f"That is a penalty of {points(r.red_three_penalty)}, and {r.three_value} more as a card."
    yield f"Each black three costs {points(r.black_three_penalty) if r.black_three_penalty else 'nothing'}."
    if r.leftovers_forgiven:
        yield "The team that went out pays for neither."


def _tie_ruling(r: Rules) -> str:
    if r.target_score:
        return "If more than one team gets there, the higher total wins. If they are level, play another round."
    return "Teams that finish level share the win."


@CHAPTER.rule(
    "game-end", "Winning the game", also="winner who wins how many rounds long tie game over", ruling=_tie_ruling
)
def _game_end(r: Rules) -> Iterator[str]:
    yield "After each round, add its score to your team’s total, then shuffle all the cards and deal again."
    if r.target_score:
        yield f"The game is won by the first team to end a round with {points(r.target_score)} or more."
    else:
        yield f"The highest total after {counted(r.rounds, 'round')} wins."
        if r.extra_round:
            yield "If there is time, you may agree to play one round more."
