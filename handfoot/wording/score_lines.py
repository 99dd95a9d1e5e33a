"""The label of each line of a score, by the line's form if it has one, and otherwise by its key."""

from collections.abc import Callable

from handfoot.engine.scoring import Line
from handfoot.wording.words import counted, rank_plural

SCORE_LINES: dict[str, Callable[[Line], str]] = {
    "out": lambda _: "Going out",
    "out_by_meld": lambda _: "Going out by melding",
    "out_by_discard": lambda _: "Going out by discarding",
    "clean_books": lambda line: counted(line.count, "clean book"),
    "wild_as_clean": lambda _: "1 wild book, counted as the clean book",
    "dirty_books": lambda line: counted(line.count, "dirty book"),
    "wild_books": lambda line: counted(line.count, "wild book"),
    "named_books": lambda line: f"{counted(line.count, 'book')} of {rank_plural(line.rank)}",
    "pure_wild_books": lambda line: f"{counted(line.count, 'wild book')} of {rank_plural(line.rank)} alone",
    "opened_first": lambda _: "Opening first",
    "red_threes_against": lambda line: f"{counted(line.count, 'red 3')} laid down but not earned",
    "open_wild_melds": lambda line: counted(line.count, "unfinished wild meld"),
    "exact_cuts": lambda line: counted(line.count, "perfect cut"),
    "own_lines": lambda line: line.name if line.count == 1 else f"{line.name} × {line.count}",
    "melded_points": lambda _: "Cards on the table",
    "in_books": lambda _: "Cards in books",
    "in_unfinished_melds": lambda _: "Cards in unfinished melds",
    "unfinished_points": lambda _: "Cards in unfinished melds",
    "laid_red": lambda line: f"{counted(line.count, 'red 3')} laid down",
    "laid_black": lambda line: f"{counted(line.count, 'black 3')} laid down",
    "laid_set": lambda line: f"A set of {line.count} red 3s",
    "red_threes_in_open_melds": lambda line: f"{counted(line.count, 'red 3')} in an unfinished meld",
    "black_threes_in_open_melds": lambda line: f"{counted(line.count, 'black 3')} in an unfinished meld",
    "red_threes_left": lambda line: f"{counted(line.count, 'red 3')} left over",
    "black_threes_left": lambda line: f"{counted(line.count, 'black 3')} left over",
    "left_points": lambda _: "Leftover cards",
    "left_besides_threes": lambda _: "Other leftover cards",
    "left_with_red_threes": lambda _: "Leftover cards, red 3s included",
}
