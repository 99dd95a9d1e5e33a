"""The decks, and the kinds and values of their cards."""

from itertools import groupby

from handfoot.engine.cards import JOKER, VALUED_RANKS
from handfoot.engine.rules import SIX_SEATS, USUAL_SEATS, Rules
from handfoot.subjects.kinds import ByRank, Series, Whole
from handfoot.subjects.melds import has_dirty_melds
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Claim, Finding, Form, Option, claim

DECKS = Rule("decks", "The decks", "how many decks packs equipment need shuffle jokers")
WILD_CARDS = Rule("wild-cards", "Wilds, naturals and 3s", "jokers twos wild card substitute suits")
VALUES = Rule("card-values", "What cards are worth", "points values how much ace joker king queen jack worth")


@DECKS.topic(
    "Decks for four players",
    Option("decks", Whole(1, 12), 5, "How many decks do four players use?", is_common=True),
    count=Form(row="{count}"),
    not_four=Form(row="Not a game for four ({seats:words} use {count:deck})"),
)
def decks_for_four(r: Rules) -> Finding:
    if USUAL_SEATS not in r.table_sizes:
        return claim("not_four", seats=r.usual_seats, count=r.decks_for(r.usual_seats))
    return claim("count", count=r.decks_for(USUAL_SEATS))


@DECKS.statement(rests_on="decks_for_four", count=Form(answer="{seats:words} players use {count:deck}."))
def usual_decks(r: Rules) -> Finding:
    return claim("count", seats=r.usual_seats, count=r.decks_for(r.usual_seats))


@DECKS.statement(
    rests_on={"same": "decks_for_four", "first": "decks_for_four", "further": "decks_for_four decks_at_other_tables"},
    same=Form("Shuffle {count:ordinary deck} together.", "{count:deck}.", answer="{count:deck}, shuffled together."),
    first=Form(
        "Shuffle ordinary decks together.",
        "{count:deck} for {sizes:span-words} players.",
        answer="{count:deck} for {sizes:span-words} players.",
        label="{sizes:or} players",
        figure="{count:deck}",
    ),
    further=Form(short="{count} for {sizes:span-words}.", label="{sizes:or} players", figure="{count:deck}"),
)
def decks_shuffled(r: Rules) -> Finding:
    spans = [(count, tuple(sizes)) for count, sizes in groupby(r.table_sizes, key=r.decks_for)]
    if len(spans) == 1:
        return claim("same", count=spans[0][0])
    return [claim("further" if n else "first", count=count, sizes=sizes) for n, (count, sizes) in enumerate(spans)]


@DECKS.topic(
    "Jokers in each deck",
    Option("jokers", Whole(0, 4), 2, "How many jokers are in each deck?"),
    usual="both",
    both=Form("Leave the jokers in.", "Leave the jokers in.", "Both"),
    none=Form("Take the jokers out.", "Take the jokers out.", "None"),
    some=Form("Use {count:joker} for each deck.", "{count:joker} to a deck.", "{count}"),
)
def jokers_used(r: Rules) -> Finding:
    return {0: "none", 2: "both"}.get(r.jokers) or claim("some", count=r.jokers)


@DECKS.topic(
    "Decks at other tables",
    Option(
        "extra_decks",
        Series(Whole(-4, 4), 5, 5),
        [0, 0, 0, 1, 2],
        "How many more decks, or fewer, than four players use?",
    ),
    Option(
        "large_table_decks",
        Whole(0, 16),
        0,
        "How many decks do seven or eight players use? Put 0 to have it worked out.",
        shown=lambda r: max(r.table_sizes) > SIX_SEATS,
        is_later=True,
    ),
    same=Form(row="No change"),
    change=Form(row="{change:signed} for {seats} players"),
)
def decks_at_other_tables(r: Rules) -> Finding:
    changes = {seats: r.decks_for(seats) - r.decks_for(USUAL_SEATS) for seats in r.table_sizes if seats != USUAL_SEATS}
    if not changes:
        return None
    return [claim("change", change=change, seats=seats) for seats, change in changes.items() if change] or "same"


@WILD_CARDS.statement(
    with_jokers=Form("Jokers and 2s are wild.", "2s and jokers are wild.", minute="2s and jokers are wild."),
    twos=Form("2s are wild.", "2s are wild.", minute="2s are wild."),
)
def which_are_wild(r: Rules) -> Finding:
    return "with_jokers" if r.jokers else "twos"


WILD_CARDS.says("wilds_stand_in", "A wild can stand in for another card in a meld.", when=has_dirty_melds)
WILD_CARDS.says("others_are_natural", "Every other card is a natural.")
WILD_CARDS.says("suits", "Suits don’t matter, but red and black 3s have rules of their own.")
WILD_CARDS.term("Natural", "Any card that isn’t wild.", restates="others_are_natural")
WILD_CARDS.term("Deuce", "A 2. Every 2 is wild, whatever its suit.", "two", restates="suits", term_id="two")
WILD_CARDS.term(
    "Wild",
    "A 2, or a joker if your decks have them. A wild stands in for a natural in a meld.",
    "wild card",
    restates="others_are_natural",
)


@VALUES.statement(
    not_all=Form(
        "Cards left in a hand or foot count against you. Not every card on the table counts for you.",
        minute="Cards left over count against you.",
    ),
    yes=Form(
        "Cards on the table count for you. Cards left in a hand or foot count against you.",
        minute="Cards on the table count for you, and cards left over count against you.",
    ),
)
def for_and_against(r: Rules) -> Finding:
    return "yes" if r.book_cards_count and r.unfinished_cards_count else "not_all"


def _bands(r: Rules, ranks: tuple[str, ...]) -> list[Claim]:
    """Return neighboring ranks of equal value, highest first."""
    values = ((rank, r.value[rank if rank == JOKER else f"{rank}S"]) for rank in ranks if r.jokers or rank != JOKER)
    bands = groupby(values, key=lambda pair: (pair[1], pair[0] in ("A", "2"), pair[0] == JOKER))
    return [claim("band", ranks=tuple(rank for rank, _ in band), points=key[0]) for key, band in bands][::-1]


@VALUES.topic(
    "Card values",
    Option(
        "card_values",
        ByRank(Whole(0, 500), VALUED_RANKS),
        dict(zip(VALUED_RANKS, (5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 20, 20, 50), strict=True)),
        "What is each card worth?",
    ),
    band=Form(row="{ranks:band}: {points}", box="{ranks:band}"),
)
def values_without_threes(r: Rules) -> Finding:
    return _bands(r, VALUED_RANKS)


@VALUES.statement(
    rests_on="values_without_threes melded_three",
    band=Form(label="{ranks:band}", figure="{points}", box="{ranks:band}", card="{ranks:band}: {points}"),
)
def values_on_the_table(r: Rules) -> Finding:
    return _bands(r, ("3", *VALUED_RANKS) if r.meldable_threes else VALUED_RANKS)
