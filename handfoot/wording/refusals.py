"""The words for each of the engine's refusals, by its code: the cause, and then the advice, which may be empty."""

from collections.abc import Callable

from handfoot.wording.words import (
    RANK_NAMES,
    any_of,
    books_phrase,
    capital,
    card_name,
    cards_phrase,
    counted,
    kind_name,
    listed,
    plural,
    points,
    rank_plural,
    spelled,
    with_article,
)

_OWN_CARDS = "You can only play the cards in your hand."
_KEEP_TWO = "Keep 2 cards: one to discard and one to hold."
_ANOTHER_CARD = "Choose another card. You can throw this one only when you have no other choice."
_RATIOS = {
    "equal": "a meld can’t have more wilds than natural cards",
    "fewer": "a meld needs more natural cards than wilds",
    "half": "a meld needs 2 natural cards for each wild",
}


def _draw_instead(draws: int) -> str:
    return f"Draw {counted(draws, 'card')} instead."


def _add_or_start(least: int) -> str:
    return f"Add to a meld that’s already down, or start a new one with at least {least} cards."


def _wild_elsewhere(size: int) -> str:
    return f"Put the wild on a meld with fewer than {size} cards."


def _short_of_opening(
    worth: int, minimum: int, is_top_left_out: bool, number: int, total: int | None
) -> tuple[str, str]:
    """Return the cause, with no advice. `total` is the team's, if that sets the minimum."""
    come_to = f"These come to {worth} without the pile’s top card." if is_top_left_out else f"These come to {worth}."
    if total is None:
        return f"{come_to} You need {minimum} to open in round {number}.", ""
    return f"{come_to} You need {minimum} to open with a total of {points(total)}.", ""


def _held_back(card: str, kind: str, until: str) -> tuple[str, str]:
    book = "a wild book" if kind == "wild" else f"a book of {rank_plural(kind)}"
    awaited = {
        "opening": "your team has opened",
        "own-book": f"your team has {book}",
        "any-book": f"some team has {book}",
        "every-book": f"every team has {book}",
    }
    return f"You can’t discard {with_article(kind_name(card))} until {awaited[until]}.", _ANOTHER_CARD


def _pair_needed(top: str, rank: str, held: int) -> tuple[str, str]:
    cause = f"To pick up the pile, you need two {rank_plural(rank)} in your hand to meld with the {kind_name(top)}."
    return cause, {0: "You have none, so draw.", 1: "You have only one, so draw."}.get(held, "Tap them first.")


REFUSALS: dict[str, Callable[..., tuple[str, str]]] = {
    # The game and the turn
    "round-over": lambda: ("The round is over.", "Add up the scores and deal again."),
    "round-not-over": lambda: ("This round isn’t over yet.", "It ends when someone goes out."),
    "game-over": lambda number: (f"The game ended with round {number}.", "Start a new one."),
    "already-drawn": lambda: (
        "You’ve already drawn or picked up the pile this turn.",
        "Meld if you like, then discard.",
    ),
    "draw-first": lambda draws: (f"Draw {counted(draws, 'card')} first.", ""),
    "draw-or-take-first": lambda draws: (
        f"Draw {counted(draws, 'card')} first, or pick up the pile.",
        "",
    ),
    "three-is-laid-aside": lambda card: (
        f"{capital(plural(kind_name(card)))} go right on the table, and you draw to replace them.",
        "Play another card.",
    ),
    "rank-not-held": lambda rank: (f"You don’t have any {rank_plural(rank)}.", _OWN_CARDS),
    "too-few-held": lambda rank, held: (f"You have only {spelled(held, RANK_NAMES[rank])}.", _OWN_CARDS),
    "card-not-held": lambda card: (f"You don’t have the {card_name(card)}.", _OWN_CARDS),
    "copy-not-held": lambda card: (f"You don’t have another {card_name(card)}.", _OWN_CARDS),
    "not-discardable": lambda card: (
        f"Under these rules you can’t discard {with_article(kind_name(card))}.",
        _ANOTHER_CARD,
    ),
    "not-discardable-yet": _held_back,
    # Melds
    "nothing-chosen": lambda: ("Choose the cards you want to lay down.", ""),
    "mixed-ranks": lambda ranks: (
        f"A meld is all one rank, and this one mixes {listed(map(rank_plural, ranks))}.",
        "Give each rank its own meld.",
    ),
    "meld-too-small": lambda cards, least: (
        f"A new meld needs at least {least} cards, and this is only {cards_phrase(cards)}.",
        f"Add {spelled(least - len(cards))} more.",
    ),
    "too-few-naturals": lambda cards, rank, least: (
        f"{capital(cards_phrase(cards))} don’t make a meld.",
        f"A meld of {rank_plural(rank)} needs at least {least} real {rank_plural(rank)}.",
    ),
    "too-many-wilds": lambda rank, wilds, most: (
        f"That would put {counted(wilds, 'wild')} in the {rank_plural(rank)}.",
        f"A meld can have {most} at most, so save {spelled(wilds - most)} for another meld."
        if most
        else "Under these rules you can’t mix wilds with naturals.",
    ),
    "wilds-out-of-ratio": lambda rank, wilds, naturals, ratio, most: (
        f"That would be {counted(wilds, 'wild')} with {naturals} {rank_plural(rank)}, and {_RATIOS[ratio]}.",
        f"Use {counted(most, 'wild')} at most, or wait for more {rank_plural(rank)}.",
    ),
    "wilds-alone": lambda cards, naturals: (
        f"You can’t meld wilds by themselves, such as {cards_phrase(cards)}.",
        f"A new meld needs at least {spelled(naturals, 'natural card')} of one rank. "
        "A wild can also go on a meld that’s already down.",
    ),
    "threes-never-meld": lambda: ("You can’t meld 3s.", "Discard them, one each turn."),
    "red-three-stands-alone": lambda: ("A red 3 goes on the table by itself, never in a meld.", ""),
    "only-black-threes-meld": lambda: ("You can meld only black 3s.", "Discard the red ones."),
    "threes-only-to-go-out": lambda: ("You can meld black 3s only as you go out.", "Save them for last."),
    "short-of-opening": _short_of_opening,
    # Adding to melds and books
    "no-meld-there": lambda place, least: (
        f"Your team has no meld number {place + 1} on the table.",
        _add_or_start(least),
    ),
    "no-such-meld": lambda rank, least: (
        f"Your team has no meld of {rank_plural(rank)} on the table.",
        _add_or_start(least),
    ),
    "no-such-book": lambda rank, kind, least: (
        f"Your team has no {kind} book of {rank_plural(rank)} on the table.",
        _add_or_start(least),
    ),
    "wrong-rank": lambda cards, rank: (
        f"You can’t add {cards_phrase(cards)} to the {rank_plural(rank)}.",
        f"Only {rank_plural(rank)} and wilds go there.",
    ),
    "naturals-on-wilds": lambda cards: (f"You can’t add {cards_phrase(cards)} to the wilds.", "Only wilds go there."),
    "wild-on-book": lambda rank, size: (
        f"The {rank_plural(rank)} are already a book, and you can’t add wilds to a book.",
        _wild_elsewhere(size),
    ),
    "wild-on-clean-book": lambda rank, size: (
        f"The {rank_plural(rank)} are already a book, and you can’t add wilds to a clean book.",
        _wild_elsewhere(size),
    ),
    "second-meld-too-small": lambda cards, rank, least: (
        f"The {rank_plural(rank)} are already a book, "
        f"and a second meld of {rank_plural(rank)} needs at least {least} cards.",
        f"To add {cards_phrase(cards)} to the book instead, choose the book.",
    ),
    "book-too-big": lambda size, most, may_start_another: (
        f"A book stops at {most} cards, and this would have {size}.",
        "Keep the rest for a new meld." if may_start_another else "Keep the rest in your hand.",
    ),
    "two-unfinished-melds": lambda rank: (
        f"A team can have only one unfinished meld of {rank_plural(rank)}.",
        "Put them together.",
    ),
    "second-meld": lambda rank: (
        f"Under these rules a team can have only one meld of {rank_plural(rank)}.",
        "Put them together.",
    ),
    # The pile
    "no-pile": lambda draws: ("Under these rules nobody picks up the discard pile.", _draw_instead(draws)),
    "pile-empty": lambda draws: ("The discard pile is empty.", _draw_instead(draws)),
    "pile-blocked": lambda top, draws: (f"The {kind_name(top)} on top blocks the pile.", _draw_instead(draws)),
    "pile-before-opening": lambda draws: (
        "Your team has to open before you can pick up the pile.",
        _draw_instead(draws),
    ),
    "pile-before-own-opening": lambda draws: (
        "You have to open yourself before you can pick up the pile.",
        _draw_instead(draws),
    ),
    "top-matches-book": lambda rank, draws: (
        f"Your team has a book of {rank_plural(rank)}, so you can’t pick up the pile with one on top.",
        _draw_instead(draws),
    ),
    "pile-frozen": lambda draws: ("A wild is buried in the pile, so it’s frozen.", _draw_instead(draws)),
    "frozen-needs-pair": lambda rank: (
        f"A buried wild has frozen the pile, so you need two {rank_plural(rank)} in your hand to pick it up.",
        "Meld them with the top card, or draw.",
    ),
    "match-needed": lambda rank: (
        f"To pick up the pile, you need two {rank_plural(rank)} in your hand, or one and a wild.",
        "Meld them with the top card, or draw.",
    ),
    "pile-too-short": lambda size, needed, draws: (
        f"You have to pick up exactly {needed} cards, and the pile has only {size}.",
        _draw_instead(draws),
    ),
    "pile-stalled": lambda draws: (
        "Play has gone all the way around with nobody drawing or melding.",
        _draw_instead(draws),
    ),
    "top-not-melded": lambda top: (
        f"To pick up the pile, you have to meld the {kind_name(top)} on top right away.",
        "Add it to a meld, or start one with it.",
    ),
    "pair-needed": _pair_needed,
    # The foot, and going out. An `obstacle` is another refusal, which says why the player may not go out.
    "own-book-needed": lambda stack: (
        f"You can’t pick up your {stack} until you finish a book.",
        _KEEP_TWO,
    ),
    "team-book-needed": lambda stack: (f"You can’t pick up your {stack} until your team has a book.", _KEEP_TWO),
    "books-missing": lambda books: (f"Your team needs {books_phrase(books, 'more ')} before anyone can go out.", ""),
    "partner-not-in-foot": lambda: ("You can’t go out until your partner has picked up their foot.", ""),
    "partner-foot-unplayed": lambda: ("You can’t go out until your partner has played a turn from their foot.", ""),
    "own-foot-unplayed": lambda: ("You have to finish one turn in your foot before you can go out.", ""),
    "partner-not-asked": lambda: (
        "Ask your partner first. You need a yes in the same turn that you go out.",
        "",
    ),
    "partner-said-no": lambda: (
        "Your partner said no, so you can’t go out this turn.",
        "",
    ),
    "no-asking": lambda: ("Under these rules you don’t ask your partner.", "Decide for yourself whether to go out."),
    "already-asked": lambda: ("You already asked this turn.", "You can ask again next turn."),
    "one-card-left": lambda obstacle: (f"That would leave you with only one card. {obstacle.cause}", _KEEP_TWO),
    "no-cards-left": lambda obstacle: (f"That would leave you with no cards. {obstacle.cause}", _KEEP_TWO),
    "last-card-too-soon": lambda obstacle: (f"That’s your last card. {obstacle.cause}", ""),
    "last-card-melded": lambda: ("You have to discard your last card.", "Save one for that."),
    "last-card-kept": lambda: ("You have to meld your last card, not discard it.", "Lay down every card, or keep 2."),
    "barred-card-kept": lambda kinds: (
        f"That would leave you with one card, and your last discard can’t be {any_of(kinds)}.",
        "Save a different card for last, or keep 2.",
    ),
    "barred-last-card": lambda card: (f"You can’t go out by discarding {with_article(kind_name(card))}.", ""),
    "last-card-discarded": lambda: ("You have to meld your last card, not discard it.", ""),
}

# What the engine is asked that is no move at all.
BAD_INPUT: dict[str, Callable[..., str]] = {
    "not-a-card": lambda text: f"{text!r} is not a card. Write rank then suit, such as 10H or QS, or JK for a joker.",
    "no-such-table": lambda seats, sizes: f"These rules are for {listed(map(str, sizes), 'or')} players, not {seats}.",
    "no-such-teams": lambda seats, teams, allowed: (
        f"Under these rules {seats} players make {listed(map(str, allowed), 'or')} teams, not {teams}."
    ),
}
