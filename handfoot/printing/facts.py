"""A house's rules cut down to what a table needs mid-game."""

from collections.abc import Iterator
from itertools import accumulate

from handfoot.engine.cards import JOKER, Cards
from handfoot.engine.words import capital, counted, points, signed, spelled
from handfoot.houses import is_built_in
from handfoot.houses.house import House
from handfoot.printing.marks import marks_on
from handfoot.printing.model import Example, Fact, Figure, Section
from handfoot.wording import phrases
from handfoot.wording.chapters.ending import may_be_held_back
from handfoot.wording.pictures import of_rank
from handfoot.wording.score_items import score_items
from handfoot.wording.topics import TOPICS

_MOST_NOTES = 260  # characters
_RATIOS = {
    "any": "",
    "equal": "no more than naturals",
    "fewer": "fewer than naturals",
    "half": "two naturals for each",
}


class Brief:
    """The sections of a cheat sheet for one house."""

    def __init__(self, house: House) -> None:
        self.house = house
        self.r = house.rules

    def marks(self, *options: str) -> str:
        return marks_on(self.house, *options)

    def fact(self, text: str, *options: str) -> Fact:
        return Fact(text, self.marks(*options))

    def setting_up(self) -> Section:
        r = self.r
        seats = r.usual_seats
        others = [f"{r.decks_for(n)} for {spelled(n)}" for n in r.table_sizes if r.decks_for(n) != r.decks_for(seats)]
        table = f" for {spelled(seats)} players ({', '.join(others)})" if others else ""
        cut = f" Cut exactly {r.deal_size}: +{points(r.cut_bonus)}." * bool(r.cut_bonus)
        start = {"high-card": "High card starts.", "first-cut": "Whoever cut first starts."}[r.first_player]
        barred = f", but not {phrases.refused_first_cards(r)}" * bool(r.first_card_refused)
        knee = f" {r.knee_size} in the knee," * bool(r.knee_size)
        jokers = "jokers" if r.jokers == 2 else spelled(r.jokers, "joker") + " each" * bool(r.jokers)
        up = f"Turn one card up{barred}." if r.first_card_up else "No card is turned up."
        facts = (
            self.fact(f"{counted(r.decks_for(seats), 'deck')} with {jokers}{table}.", "decks", "extra_decks"),
            self.fact(f"{r.hand_size} cards in the hand,{knee} {r.foot_size} in the foot.{cut}", "hand_size"),
            self.fact(f"{start} {up}", "first_player", "first_card_up"),
        )
        return Section("Setting up", facts)

    def turn(self) -> Section:
        draw = f"Draw {phrases.by_round(self.r.draw)}" + (", or take the pile." if phrases.has_pile(self.r) else ".")
        steps = (self.fact(draw, "draw"), Fact("Meld, if you can and want to."), Fact("Discard one card."))
        return Section("A turn", steps, style="steps")

    def opening(self) -> Section:
        marks, rows = self.marks("opening_minimums"), phrases.minimum_rows(self.r)
        if not rows:
            minimum = self.r.least_openings[0]
            books = " Book bonuses count." * self.r.opening_counts_books
            return Section(
                "Opening", (Fact(f"{minimum} points to open.{books}" if minimum else "No minimum to open.", marks),)
            )
        by = "team total" if self.r.opening_scores else "round"
        lead = Fact(
            f"Points to open, by {by}. {'Book bonuses count' if self.r.opening_counts_books else 'Card values only'}.",
            marks,
        )
        return Section("Opening", (lead,), tuple(Figure(*row) for row in rows))

    def melds(self) -> Section:
        r = self.r
        cap = "" if r.max_wilds is None else f"at most {counted(r.max_wilds, 'wild')}"
        ratio = _RATIOS[r.wild_ratio]
        uncapped = f"Wilds in a meld: {ratio}" if ratio else "Any number of wilds"
        limit = capital(", and ".join(filter(None, (cap, ratio)))) if cap else uncapped
        facts = (
            self.fact(f"{r.meld_size} or more of one rank, at least {r.meld_naturals} natural.", "meld_size"),
            self.fact(
                f"Twos{' and jokers' * bool(r.jokers)} are wild. {limit}.",
                "max_wilds",
                "wild_ratio",
            ),
            self.fact(
                "Wilds may be melded by themselves." if r.wild_melds else "No melds of wilds alone.", "wild_melds"
            ),
        )
        return Section("Melds and wilds", facts)

    def books(self) -> Section:
        r = self.r
        adding = {
            "any": "Add naturals, or wilds within the limit.",
            "dirty": "Add naturals. Wilds only on a dirty book.",
            "none": "Add naturals to a book, never wilds.",
        }
        facts = (
            self.fact(f"{r.book_size} cards make a book.", "book_size"),
            self.fact(adding[r.wilds_on_book] if r.books_grow else "Nothing goes on a book.", "books_grow"),
            *[Fact("Never two melds of one rank.")] * (r.second_meld == "never"),
        )
        examples = (
            Example((*of_rank("K", r.book_size - 1), "KH"), "Clean: no wilds, red on top"),
            Example(("2H", *of_rank("9", r.book_size - 2), "9C"), "Dirty: wilds, black on top"),
        )
        return Section("Books", facts, examples=examples)

    def threes(self) -> Section:
        r = self.r
        melding = {
            "none": "Threes are never melded.",
            "any": f"{'Black threes' if r.red_threes_laid else 'Threes'} may be melded, at {r.three_value}.",
            "black": f"Black threes may be melded, at {r.three_value}.",
            "black-to-go-out": "Black threes may be melded only to go out.",
        }[r.threes_meld]
        laying = f"Lay a red three at once and replace it: +{points(r.red_three_bonus)}."
        caught = f"Caught with one: red {phrases.minus(r.cost['3H'])}, black {phrases.minus(r.black_three_penalty)}."
        facts = (
            self.fact(melding, "threes_meld"),
            *([self.fact(laying, "red_threes_laid")] if r.red_threes_laid else []),
            *[Fact(f"Lay a black three and replace it: {signed(r.black_three_bonus)}.")] * r.black_threes_laid,
            self.fact(caught, "red_three_penalty", "black_three_penalty"),
        )
        return Section("Threes", facts)

    def pile(self) -> Section:
        return Section("Taking the pile", tuple(self._pile_facts()))

    def _pile_facts(self) -> Iterator[Fact]:
        r = self.r
        if not phrases.has_pile(r):
            yield self.fact("Nobody takes the pile.", "pile_pickup")
            return
        if r.pile_pickup == "all":
            yield self.fact("Take the whole pile.", "pile_pickup")
        elif r.pile_cards == 1:
            yield self.fact("Take the top card only.", "pile_pickup")
        else:
            short = TOPICS["short_pile"].brief(r).lower()
            yield self.fact(f"Take the top {r.pile_cards}. If it has fewer, {short}.", "pile_pickup", "short_pile")
        need = {
            "pair": "Meld the top card at once with a pair from your hand.",
            "pair-or-meld": "Meld the top card at once, with a pair or on a meld.",
            "any-meld": "Meld the top card at once. No pair is needed.",
            "nothing": "No pair is needed.",
        }[r.pile_needs]
        yield self.fact(need, "pile_needs")
        yield self.fact(f"{capital(phrases.blockers(r) or 'nothing')} on top blocks it.", "three_blocks", "wild_blocks")
        if TOPICS["take_to_open"].brief(r):
            opening = {
                "top-counts": "The top card counts towards opening.",
                "top-does-not-count": "The top card does not count towards opening.",
                "no": "Your team must have opened first.",
            }
            yield self.fact(opening[r.take_to_open], "take_to_open")

    def foot(self) -> Section:
        r, facts = self.r, []
        if r.earned_by != "nothing":
            when = "you close a book" if r.earned_by == "own-book" else "your team has a book"
            facts.append(f"Add the {phrases.earned_stack(r)} to your hand when {when}. Until then, keep two cards.")
        elif r.knee_size:
            facts.append("Play the hand, then the knee, then the foot.")
        if r.knee_size or r.earned_by == "nothing":
            facts += ["Meld your last card: pick up the foot and play on.", "Discard it: play the foot next turn."]
        return Section("The knee and foot" if r.knee_size else "The foot", tuple(map(Fact, facts)))

    def notes(self) -> Section:
        """A family's own notes. Longer ones are left to the booklet, so that the sheet still fits."""
        notes = [] if is_built_in(self.house) else list(self.house.notes.values())
        fitting = [
            note for note, length in zip(notes, accumulate(map(len, notes)), strict=True) if length <= _MOST_NOTES
        ]
        more = ["There is more in the rules booklet."] * (len(fitting) < len(notes))
        return Section("House notes", tuple(map(Fact, fitting + more)))

    def going_out(self) -> Section:
        return Section(
            "Going out", tuple(self._going_out_facts()), tuple(Figure(*row) for row in phrases.books_rows(self.r))
        )

    def _going_out_facts(self) -> Iterator[Fact]:
        r = self.r
        if not phrases.books_rows(r):
            yield self.fact(f"You need {phrases.books_for(r, 1)}.", "clean_books_needed")
        last = {"either": "Meld or discard", "discard": "Discard", "meld": "Meld"}[r.last_card]
        yield self.fact(f"{last} the last card of your foot.", "last_card")
        if r.foot_needed != "nobody":
            who = "The whole team" if r.foot_needed == "team" else "Partners"
            done = "picked up" if r.foot_needed == "partners-picked-up" else "played a turn from"
            yield self.fact(f"{who} must have {done} the foot.", "foot_needed")
        if r.permission_needed:
            yield Fact("Ask first: your partner must agree.")
        if r.last_turns != "none":
            yield self.fact(
                f"If you {r.last_turns.removeprefix('after-')} out, everyone else has one more turn.", "last_turns"
            )
        if may_be_held_back(r):
            yield Fact("Until you may go out, keep two cards: one to discard, one to hold.")
        if phrases.books_rows(r):
            yield self.fact("You need these books:", "clean_books_needed")

    def reminders(self) -> Section:
        """The cheat sheet's figures without its sentences, for a card."""
        r = self.r
        limit = capital(
            ", ".join(filter(None, ("" if r.max_wilds is None else str(r.max_wilds), _RATIOS[r.wild_ratio])))
            or "no limit"
        )
        pile = TOPICS["pile_pickup"].brief(r).removeprefix("The ") + ", with a pair" * (
            r.pile_needs_pair and phrases.has_pile(r)
        )
        figures = [
            Figure("Hand and foot", TOPICS["hand_size"].brief(r)),
            Figure("Knee", str(r.knee_size or "")),
            Figure("Draw", phrases.by_round(r.draw), self.marks("draw")),
            Figure("Pile", capital(pile), self.marks("pile_pickup", "pile_needs") * phrases.has_pile(r)),
            Figure(
                "Blocked by",
                capital(phrases.blockers(r)) * phrases.has_pile(r),
                self.marks("three_blocks", "wild_blocks"),
            ),
            Figure("Most wilds", limit, self.marks("max_wilds", "wild_ratio")),
            Figure("Cards in a book", str(r.book_size), self.marks("book_size")),
        ]
        return Section("", figures=tuple(figure for figure in figures if figure.value))

    def targets(self) -> tuple[Section, ...]:
        """What it takes to open and to go out, in as few lines as will hold it."""
        r, marks = self.r, self.marks("opening_minimums")
        minimums, books = phrases.minimum_rows(r), phrases.books_rows(r)
        if books and not r.opening_scores:
            rows = (
                Figure(f"{short_round(label)}: {r.opening_minimum(n, 0)}", needed, marks)
                for n, (label, needed) in enumerate(books, 1)
            )
            return (Section("To open, and to go out", figures=tuple(rows)),)
        opening = [Figure(*row, marks) for row in minimums] or [Figure("Minimum", phrases.minimums_brief(r), marks)]
        going_out = [Figure(*row) for row in books] or [Figure("Books", phrases.books_brief(r))]
        return Section("To open" + ", by team total" * bool(r.opening_scores), figures=tuple(opening)), Section(
            "To go out", figures=tuple(going_out)
        )

    def values(self) -> Section:
        marks = self.marks("card_values")
        figures = (
            Figure(phrases.band_name(ranks), str(value), marks, _samples(ranks))
            for ranks, value in phrases.value_bands(self.r)
        )
        return Section("Card values", figures=tuple(figures))

    def scoring(self) -> Section:
        r = self.r
        facts = [self.fact(f"{phrases.game_length(r)}.", "target_score")]
        if r.meld_out_bonus != r.discard_out_bonus:
            facts.append(Fact(f"Going out: {TOPICS['meld_out_bonus'].brief(r)}."))
        if r.wild_melds and r.wild_book_stands_in:
            facts.append(Fact("With no clean book, a wild book counts as one."))
        if r.leftovers_forgiven:
            facts.append(self.fact("The team that goes out ignores its leftovers.", "leftovers_forgiven"))
        figures = (Figure(item.label, item.worth, self.marks(item.option)) for item in score_items(r))
        return Section("Scoring", tuple(facts), tuple(figures))


def _samples(ranks: tuple[str, ...]) -> Cards:
    ends = dict.fromkeys((ranks[0], ranks[-1]))
    return tuple(rank if rank == JOKER else rank + suit for rank, suit in zip(ends, "SH", strict=False))


def short_round(label: str) -> str:
    return label.replace(" (optional)", "")
