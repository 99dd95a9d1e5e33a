"""The cards as the reader tapped or typed them, checked against the decks and the rules."""

from collections import Counter
from collections.abc import Sequence

from handfoot.engine.cards import BLACK_THREES, RED_THREES, WILDS, Card, Cards
from handfoot.engine.errors import ImpossibleError, Refusal, UnreadableError
from handfoot.engine.laying import Melds, surplus_melds
from handfoot.engine.melds import Meld, make_meld
from handfoot.engine.pile import is_blocked_by
from handfoot.engine.rules import Rules
from handfoot.notation import supply
from handfoot.notation.cards import Wanted, parse_cards
from handfoot.notation.melds import split_melds
from handfoot.referee.ruling import refused
from handfoot.views.keypad import KINDS, kind_of
from handfoot.wording.words import cards_phrase, counted, kind_name, plural

# Among a meld's cards, this stands for as many more of its rank as make a book.
BOOK = "book"


def _kinds(wanted: Sequence[Wanted], rules: Rules) -> list[Card]:
    one_color_blocks = is_blocked_by("3H", rules) != is_blocked_by("3S", rules)
    if one_color_blocks or rules.laid_aside or 0 < len(rules.meldable_threes) < len(RED_THREES | BLACK_THREES):
        supply.require_colors(wanted)
    return [kind_of(each.candidates[0]) for each in wanted]


def typed_cards(text: str, rules: Rules) -> list[Card]:
    return _kinds(parse_cards(text), rules) if text else []


def typed_melds(text: str, rules: Rules) -> list[list[Card]]:
    melds, doubt = split_melds(text, rules)
    if doubt:
        raise UnreadableError("Those cards could make melds in two ways. Add one meld at a time.")
    return [_kinds(meld, rules) for meld in melds]


def check_supply(cards: Cards, rules: Rules) -> None:
    """Raise InputError if even the house's largest table has too few of some card."""
    if not set(cards) <= set(KINDS):
        raise UnreadableError("One of those isn’t a card. Tap Start over.")
    seats = max(rules.seatings, key=rules.decks_for)
    available = Counter(map(kind_of, rules.all_cards(seats)))
    for kind, count in Counter(cards).items():
        if count > available[kind]:
            decks, name = counted(rules.decks_for(seats), "deck"), kind_name(kind)
            if not available[kind]:
                raise ImpossibleError(f"These rules use no {plural(name)}.")
            raise ImpossibleError(f"That’s {counted(count, name)}, and {decks} hold only {available[kind]}.")


def filled_out(entry: Sequence[str], rules: Rules) -> Cards:
    cards = tuple(card for card in entry if card != BOOK)
    filler = [card for card in cards if card not in WILDS][:1] or list(cards[:1])
    return cards + tuple(filler) * rules.short_of_book(len(cards)) if BOOK in entry else cards


def melds_of(entries: Sequence[Cards], rules: Rules) -> Melds:
    melds = tuple(_meld(cards, rules) for cards in entries)
    for refusal in surplus_melds(melds, rules):
        raise ImpossibleError(f"Those melds can’t be on the table. {refusal.cause}")
    return melds


def _meld(cards: Cards, rules: Rules) -> Meld:
    try:
        return make_meld(cards, rules)
    except Refusal as refusal:
        if refusal.code == "meld-too-small":
            least = refusal.facts["least"]
            raise ImpossibleError(
                f"A meld on the table has at least {least} cards, and this is {cards_phrase(cards)}. "
                "Tap the rest, or tap Book if it’s finished."
            ) from None
        why = refused(refusal).reason
        raise ImpossibleError(f"A meld of {cards_phrase(cards)} can’t be on the table. {why}") from None
