"""The facts that a quick question may turn on. Reading one that was not given raises Unknown, which asks for it."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from handfoot.engine.books import Books
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import may_meld_wilds_alone
from handfoot.engine.openings import partners_open_too
from handfoot.engine.rules import Rules
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import Player
from handfoot.referee.ruling import Option, Unknown
from handfoot.wording.words import counted, listed, points, rank_plural

_BOOKS_OFFERED = 5
NO_PARTNER, FOOT_DOWN, FOOT_PICKED_UP, FOOT_PLAYED = range(4)


class Facts:
    def __init__(self, given: Mapping[str, int], rules: Rules) -> None:
        self.given, self.rules = given, rules

    def _value(self, fact: str, question: str, options: Sequence[Option], hint: str = "") -> int:
        if fact not in self.given:
            raise Unknown(fact, question, options, hint)
        return self.given[fact]

    def _yes_or_no(self, fact: str, question: str, yes: str, no: str, hint: str = "") -> bool:
        return bool(self._value(fact, question, [Option(1, "Yes", yes), Option(0, "No", no)], hint))

    def opened(self) -> bool:
        if partners_open_too(self.rules):
            hint = "Each player opens separately, so your partner’s melds don’t open for you."
            return self._yes_or_no("opened", "Have you opened this round?", "You opened", "You haven’t opened", hint)
        hint = "That is, has anyone on your team laid down a meld this round?"
        return self._yes_or_no("opened", "Has your team opened?", "Opened", "Not opened", hint)

    def round(self, figure: Callable[[int], Hashable]) -> int:
        """Return the round, asking only if the figure differs between rounds."""
        rounds = list(self.rules.distinct_rounds)
        if len(set(map(figure, rounds))) == 1:
            return self.given.get("round", 1)
        is_race = self.rules.last_round > len(rounds)
        while is_race and figure(rounds[-2]) == figure(rounds[-1]):
            rounds.pop()
        labels = [*map(str, rounds[:-1]), f"{rounds[-1]} or later" if is_race else str(rounds[-1])]
        options = [Option(n, label, f"Round {label}") for n, label in zip(rounds, labels, strict=True)]
        return self._value("round", "Which round is it?", options)

    def round_and_score(self) -> tuple[int, int]:
        """Return what sets the opening minimum."""
        steps = self.rules.minimum_steps
        if not steps:
            return self.round(lambda number: self.rules.opening_minimum(number, 0)), 0
        labels = [f"Under {points(steps[0])}", *(f"{points(step)} and up" for step in steps)]
        totals = (min(0, steps[0] - 1), *steps)
        options = [Option(total, label, f"Total: {label}") for total, label in zip(totals, labels, strict=True)]
        return self.given.get("round", 1), self._value(
            "score", "What was your team’s total before this round?", options
        )

    def keeps_two(self) -> bool:
        is_earned = must_earn(Player((), ("4S",), knee=("4S",) * self.rules.stack_sizes["knee"]), self.rules)
        hint = "Count only the cards in your hand." if is_earned else "Count your foot, if you haven’t picked it up."
        return self._yes_or_no("keeps", "Will you have 2 or more cards left?", "2 or more left", "Under 2 left", hint)

    def pile_size(self, needed: int) -> int:
        options = [Option(needed, "Yes", f"Pile of {needed} or more"), Option(needed - 1, "No", f"Pile under {needed}")]
        return self._value(f"pile-{needed}", f"Does the pile have at least {needed} cards?", options)

    def is_frozen(self) -> bool:
        return self._yes_or_no("frozen", "Is a wild buried under the top card?", "A wild is buried", "No wild buried")

    def is_stalled(self) -> bool:
        question = "Did anyone draw or meld in the last trip around the table?"
        return not self._yes_or_no("moving", question, "Someone drew or melded", "Nobody drew or melded")

    def melds(self, *, has_wild: bool) -> None:
        """Ask for the team's melds, unless the reader has said that none matter."""
        options = [Option(0, "No, none", "No matching melds down")]
        hint = "A wild matches any meld or book." if has_wild else "Finished books count too."
        self._value("melds", "Does your team already have melds that these cards match?", options, hint)

    def hand(self) -> None:
        """Ask for the cards in hand, unless the reader has said that none match."""
        options = [Option(0, "I have none", "No matching cards")]
        self._value("hand", "Now tap the cards in your hand that match it.", options, "Wilds too, if you like.")

    def _count(self, kind: str, needed: int, hint: str = "") -> int:
        most = max(_BOOKS_OFFERED, needed)
        options = [Option(n, f"{n}+" if n == most else str(n), counted(n, f"{kind} book")) for n in range(most + 1)]
        return self._value(kind, f"How many {kind} books does your team have?", options, hint)

    def books(self, number: int) -> Books:
        """Return the team's books, asking only about the kinds that could count toward going out."""
        needed = self.rules.books_needed(number)
        named = self._bonus_books(needed)
        if self.rules.bonus_books_are_clean:
            clean_apart, dirty_apart = "".join(f" Leave out one book of {rank_plural(rank)}." for rank in named), ""
        else:
            ranks = listed(map(rank_plural, self.rules.bonus_of), "or")
            clean_apart = dirty_apart = f" Leave out any book of {ranks}." if ranks else ""
        # A book of any kind can be one more of either.
        most_clean, most_dirty = needed.clean + needed.any_kind, needed.dirty + needed.any_kind
        clean = self._count("clean", most_clean, f"A clean book has no wilds.{clean_apart}") if most_clean else 0
        dirty = self._count("dirty", most_dirty, f"A dirty book has a wild in it.{dirty_apart}") if most_dirty else 0
        books = Books(clean, dirty, 0, named)
        lacks = {books_missing(books._replace(wild=wild), number, self.rules) for wild in range(needed.wild + 2)}
        return (
            books._replace(wild=self._count("wild", needed.wild + needed.any_kind + 1, "A wild book is all wilds."))
            if len(lacks) > 1 and may_meld_wilds_alone(self.rules)
            else books
        )

    def _bonus_books(self, needed: Books) -> tuple[str, ...]:
        """Return a rank for each book with its own bonus that is not counted among the clean ones."""
        if needed.any_kind and not self.rules.bonus_books_are_clean:
            return tuple(rank for rank in self.rules.bonus_of for _ in range(self._books_of(rank, needed.any_kind + 1)))
        return tuple(rank for rank in needed.named if self._has_book_of(rank))

    def _books_of(self, rank: str, most: int) -> int:
        name = rank_plural(rank)
        options = [
            Option(n, f"{n}+" if n == most else str(n), f"{counted(n, 'book')} of {name}") for n in range(most + 1)
        ]
        return self._value(f"books-{rank}", f"How many books of {name} does your team have?", options)

    def _has_book_of(self, rank: str) -> bool:
        name, kind = f"book of {rank_plural(rank)}", "clean " if self.rules.bonus_books_are_clean else ""
        return self._yes_or_no(f"book-{rank}", f"Does your team have a {kind}{name}?", f"A {name}", f"No {name}")

    def partner(self) -> int:
        options = [
            Option(FOOT_PLAYED, "Played a turn from it", "Partner played from foot"),
            Option(FOOT_PICKED_UP, "Only picked it up", "Partner just got foot"),
            Option(FOOT_DOWN, "Not picked it up", "Partner not in foot"),
            Option(NO_PARTNER, "I have no partner", "No partner"),
        ]
        return self._value("partner", "What has your partner done with their foot?", options)

    def has_played_foot(self) -> bool:
        question = "Have you already finished a turn from your foot?"
        return self._yes_or_no("own-foot", question, "You played from foot", "First turn in foot")

    def permission(self) -> bool:
        question, hint = "Has your partner said you can go out?", "Playing without a partner? Tap Yes."
        return self._yes_or_no("permission", question, "Partner said yes", "No yes from partner", hint)
