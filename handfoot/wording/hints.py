"""The words for each of the coach's reasons, by its code."""

from collections.abc import Callable, Sequence
from itertools import repeat

from handfoot.engine.cards import WILDS
from handfoot.engine.laying import Melds, destination
from handfoot.engine.melds import WILD, Meld, rank_of
from handfoot.engine.moves import Group
from handfoot.engine.rules import Rules
from handfoot.wording.pictures import describe
from handfoot.wording.words import cards_phrase, counted, kind_name, listed, points, rank_plural, spelled, with_article

# Groups that are to be laid, with the team's melds beforehand.
Laying = tuple[Sequence[Group], Melds, Rules]

_ORDINALS = ("first", "second", "third")
_MOST_NAMED = 2


def _your_meld(place: int, melds: Melds, rules: Rules) -> str:
    """Return a name that fits no other of the team's melds."""
    meld, name = melds[place], rank_plural(melds[place].rank)
    kin = [n for n, other in enumerate(melds) if other.rank == meld.rank]
    if len(kin) == 1:
        return f"your {name}"
    if not meld.is_book(rules):
        return f"your unfinished {name}"
    book = "wild book" if meld.rank == WILD else f"{meld.kind} book of {name}"
    twins = [n for n in kin if melds[n].kind == meld.kind and melds[n].is_book(rules)]
    if len(twins) == 1:
        return f"your {book}"
    at = twins.index(place)
    return f"your {_ORDINALS[at]} {book}" if at < len(_ORDINALS) else f"your {book} number {at + 1}"


def _laid(lay: Laying | None) -> str:
    """Return the cards of a lay, saying where they go if they could go to more than one place."""
    if lay is None:
        return "the cards marked in gold"
    groups, melds, rules = lay
    places = [destination(melds, group, rank_of(group.cards), rules) for group in groups]

    def has_a_choice(group: Group) -> bool:
        others = [meld.rank for n, meld in enumerate(melds) if n not in places]
        return not WILDS.isdisjoint(group.cards) or rank_of(group.cards) in others

    def phrase(group: Group, place: int | None, says_where: bool) -> str:
        wilds = [card for card in group.cards if card in WILDS]
        naturals = [card for card in group.cards if card not in WILDS]
        cards = " plus ".join(cards_phrase(some) for some in (naturals, wilds) if some)
        if place is not None:
            return f"{cards} on {_your_meld(place, melds, rules)}" if says_where else cards
        if not naturals:
            return f"{cards} as a wild meld"
        return f"{cards} as a new meld" if melds and says_where else cards

    if any(len(set(map(kind_name, group.cards))) > 1 for group in groups):
        # The comma keeps a wild with its own meld.
        *others, last = map(phrase, groups, places, map(has_a_choice, groups))
        return f"{', '.join(others)}, and {last}" if others else last
    # In a plain list, one group's place would seem to be that of the groups before it too.
    return listed(map(phrase, groups, places, repeat(any(map(has_a_choice, groups)))))


def _your_wilds(wilds: Sequence[str]) -> str:
    return f"the {kind_name(wilds[0])}" if len(wilds) == 1 else "your wilds"


def _books(books: Sequence[Meld], rules: Rules) -> str:
    return listed(describe(book, rules) for book in books) if len(books) <= _MOST_NAMED else spelled(len(books), "book")


def _keep_pairs(ranks: Sequence[str]) -> str:
    if len(ranks) == 1:
        return f"Hold your two {rank_plural(ranks[0])}, to pick up the pile if another is discarded."
    named = listed(map(rank_plural, ranks)) if len(ranks) <= _MOST_NAMED else "pairs"
    return f"Hold your {named}, to pick up the pile if a match is discarded."


def _take(top: str, cards: Sequence[str], buried: int) -> str:
    melds = f"Pick up the pile. The {kind_name(top)} on top melds with {cards_phrase(cards)}."
    if not buried:
        return melds
    risk = "The card under it may be a bad one" if buried == 1 else f"The {buried} cards under it may include bad ones"
    return f"{melds} {risk}, but a sure meld usually pays."


HINTS: dict[str, Callable[..., str]] = {
    "pile-closed": lambda refusal: f"Draw. {refusal.cause}",
    "pile-short": lambda size, needed: (
        f"Draw. You’d have to pick up exactly {needed} cards, and the pile has only {size}."
    ),
    "no-match": lambda top: f"Draw. The {kind_name(top)} on the discard pile matches nothing in your hand.",
    "one-match": lambda top: f"Draw. The {kind_name(top)} on the discard pile matches only one card in your hand.",
    "poor-top": lambda top: f"Draw. It’s not worth picking up the pile for {with_article(kind_name(top))}.",
    "no-pair": lambda top: f"Draw. With no pair for the {kind_name(top)} on top, the pile would mostly add odd cards.",
    "no-opening": lambda: "Draw. The top discard doesn’t give you a good way to open.",
    "no-meld": lambda: "Draw. The top discard doesn’t give you a good meld.",
    "take": _take,
    "lay-as-you-take": lambda lay: f"Meld {_laid(lay)} at the same time.",
    "take-opens": lambda is_for_team: "That opens for your team." if is_for_team else "That’s your opening.",
    "out": lambda lay: f"Meld {_laid(lay)}, and you’re out.",
    "nearly-out": lambda lay: f"Meld {_laid(lay)}. Then discard your last card, and you’re out.",
    "catches": lambda held: f"The other side still has {counted(held, 'card')} to play.",
    "unload": lambda lay: (
        f"Meld {_laid(lay)}. The other side is close to going out, so don’t get caught holding cards."
    ),
    "last-turn": lambda lay: f"Meld {_laid(lay)}. It’s your last turn, so play all you can.",
    "opens": lambda lay, worth, minimum: f"Meld {_laid(lay)}. They come to {worth}, and you need {minimum} to open.",
    "books": lambda lay, books, rules: f"Meld {_laid(lay)}. That makes {_books(books, rules)}.",
    "next-stack": lambda lay, stack: f"Meld {_laid(lay)}. That gets you into your {stack}.",
    "nearly-next-stack": lambda lay, stack: f"Meld {_laid(lay)}. Then one discard gets you into your {stack}.",
    "grows": lambda lay, place, melds, rules, short: (
        f"Meld {_laid(lay)}. Then {_your_meld(place, melds, rules)} will be {spelled(short, 'card')} from a book."
    ),
    "nearer-stack": lambda lay, stack: (
        f"Meld {_laid(lay)}. You can still add to a book, and every card you play gets you closer to your {stack}."
    ),
    "nearer-out": lambda lay: (
        f"Meld {_laid(lay)}. You can still add to a book, and every card you play gets you closer to going out."
    ),
    "last-card": lambda card: f"Discard the {kind_name(card)}. It’s your last card.",
    "costly": lambda card, cost: f"Discard the {kind_name(card)}. It costs {points(cost)} if you’re caught with it.",
    "never-melds": lambda card: f"Discard the {kind_name(card)}. You can never meld it.",
    "only-wilds": lambda card: f"Discard the {kind_name(card)}. You have nothing but wilds.",
    "only-wilds-allowed": lambda card: (
        f"Discard the {kind_name(card)}. You aren’t allowed to discard any of your naturals."
    ),
    "odd-card": lambda card: f"Discard the {kind_name(card)}. It matches nothing in your hand or your team’s melds.",
    "only-one": lambda card: (
        f"Discard the {kind_name(card)}. Something has to go, and it’s your only {kind_name(card)}."
    ),
    "three": lambda card: f"Discard the {kind_name(card)}. No card is harder to use than a 3.",
    "smallest-set": lambda card, rank: (
        f"Discard {with_article(kind_name(card))}. You have no single cards, "
        f"and no set smaller than your {rank_plural(rank)}."
    ),
    "smallest-set-allowed": lambda card, rank: (
        f"Discard {with_article(kind_name(card))}. "
        f"Of the sets you’re allowed to discard from, none is smaller than your {rank_plural(rank)}."
    ),
    "few-left": lambda gone, rank: (
        f"The other side has melded {spelled(gone)} {rank_plural(rank)}, so there are fewer to draw."
    ),
    "keep-wild": lambda wilds: f"Save {_your_wilds(wilds)} to finish a book.",
    "keep-clean": lambda wilds, rank, short: (
        f"Keep {_your_wilds(wilds)} off your {rank_plural(rank)}. They’re {spelled(short, 'card')} from a clean book."
    ),
    "keep-books-clean": lambda wilds: f"Keep {_your_wilds(wilds)} off your clean books, or they turn dirty.",
    "keep-pairs": _keep_pairs,
    "keep-two": lambda: "You can’t go out yet, so you need one card to discard and one to keep.",
    "keep-for-stack": lambda stack: f"Until you earn your {stack}, you need one card to discard and one to keep.",
    "open-later": lambda: "You could open now by using wilds, but waiting gives you a better shot at clean books.",
    "short-of-opening": lambda worth, minimum: f"Your melds would come to {worth}, and you need {minimum} to open.",
    "no-wild-meld": lambda size: f"Don’t open with wilds alone: a wild book takes {spelled(size)} of them.",
    "risky-threes": lambda cost: f"Don’t meld your 3s: red ones cost {points(cost)} each in an unfinished meld.",
    "stay-behind": lambda: "You could go out, but that would probably end the game with you behind.",
    "stay-building": lambda: "You could go out, but no opponent is close to it, so keep building books.",
    "can-wait": lambda ranks: f"You could also meld your {listed(map(rank_plural, ranks))}, but that’s a close call.",
    "ask": lambda: "Ask your partner. You can go out now if they say yes.",
}
