"""The words for each of the engine's refusals, by its code: the cause, and then the advice, which may be empty."""

from collections.abc import Callable

from handfoot.wording.words import (
    RANK_NAMES,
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

_OWN_CARDS = "Play only the cards in your hand, each one once."
_KEEP_TWO = "Keep two: one to discard and one to hold."
_KEEP_TWO_CARDS = "Keep two cards: one to discard and one to hold."
_RATIOS = {
    "equal": "wilds may not outnumber naturals",
    "fewer": "naturals must outnumber wilds",
    "half": "there must be two naturals for each wild",
}


def _draw_instead(draws: int) -> str:
    return f"Draw {counted(draws, 'card')} from the stock instead."


def _add_or_start(least: int) -> str:
    return f"Add to a meld that is there, or start one with at least {least} cards laid together."


def _wild_elsewhere(size: int) -> str:
    return f"Put the wild on a meld that has fewer than {size} cards."


def _short_of_opening(
    worth: int, minimum: int, is_top_left_out: bool, number: int, total: int | None
) -> tuple[str, str]:
    """`total` is the team's, where that and not the round sets the minimum."""
    come_to = f"These come to {worth} without the pile's top card." if is_top_left_out else f"These come to {worth}."
    if total is None:
        return f"{come_to} You need {minimum} to open in round {number}.", ""
    return f"{come_to} You need {minimum} to open with a total of {points(total)}.", ""


def _pair_needed(top: str, rank: str, held: int) -> tuple[str, str]:
    cause = (
        f"To take {with_article(kind_name(top))} from the pile you must meld it at once "
        f"with two {rank_plural(rank)} from your hand."
    )
    return cause, {0: "You hold none, so draw.", 1: "You hold one, so draw."}.get(held, "Choose them as you take it.")


REFUSALS: dict[str, Callable[..., tuple[str, str]]] = {
    # The game and the turn
    "round-over": lambda: ("The round is over.", "Add up the scores and deal again."),
    "round-not-over": lambda: ("This round is still being played.", "It ends when someone goes out."),
    "game-over": lambda number: (f"The game ended with round {number}.", "Start a new one."),
    "already-drawn": lambda: ("You have already picked up this turn.", "Meld if you wish, then discard."),
    "draw-first": lambda draws: (f"Start your turn first: draw {counted(draws, 'card')} from the stock.", ""),
    "draw-or-take-first": lambda draws: (
        f"Start your turn first: draw {counted(draws, 'card')} from the stock, or take the pile.",
        "",
    ),
    "three-is-laid-aside": lambda card: (
        f"{capital(plural(kind_name(card)))} go straight to the table and are replaced.",
        "Play another card.",
    ),
    "rank-not-held": lambda rank: (f"You hold no {rank_plural(rank)}.", _OWN_CARDS),
    "too-few-held": lambda rank, held: (f"You hold only {spelled(held, RANK_NAMES[rank])}.", _OWN_CARDS),
    "card-not-held": lambda card: (f"You do not hold the {card_name(card)}.", _OWN_CARDS),
    "copy-not-held": lambda card: (f"You do not hold another {card_name(card)}.", _OWN_CARDS),
    "not-discardable": lambda card: (
        f"In this house you may not discard {with_article(kind_name(card))}.",
        "Choose another card. A barred card may go only when you hold no other kind.",
    ),
    # Melds
    "nothing-chosen": lambda: ("Choose the cards that you want to lay.", ""),
    "mixed-ranks": lambda ranks: (
        f"A meld is all one rank, and this one mixes {listed(map(rank_plural, ranks))}.",
        "Lay each rank by itself.",
    ),
    "meld-too-small": lambda cards, least: (
        f"A new meld needs at least {least} cards, and this is only {cards_phrase(cards)}.",
        f"Add {spelled(least - len(cards))} more.",
    ),
    "too-few-naturals": lambda cards, rank, least: (
        f"{capital(cards_phrase(cards))} have too few natural cards.",
        f"A meld of {rank_plural(rank)} needs at least {least} real {rank_plural(rank)}.",
    ),
    "too-many-wilds": lambda rank, wilds, most: (
        f"That would put {counted(wilds, 'wild')} in the {rank_plural(rank)}.",
        f"A meld may hold {most} at most, so keep {spelled(wilds - most)} back for another meld."
        if most
        else "In this house naturals take no wilds.",
    ),
    "wilds-out-of-ratio": lambda rank, wilds, naturals, ratio, most: (
        f"That would be {counted(wilds, 'wild')} with {naturals} {rank_plural(rank)}, and {_RATIOS[ratio]}.",
        f"Use {counted(most, 'wild')} at most, or wait for more {rank_plural(rank)}.",
    ),
    "wilds-alone": lambda cards, naturals: (
        "Wilds cannot be melded by themselves.",
        f"Lay {cards_phrase(cards)} with at least {spelled(naturals, 'natural card')} of one rank, "
        "or on a meld that you already have.",
    ),
    "threes-never-meld": lambda: ("Threes cannot be melded.", "Get rid of them by discarding, one a turn."),
    "red-three-stands-alone": lambda: ("A red three is laid on the table by itself, never in a meld.", ""),
    "only-black-threes-meld": lambda: ("Only black threes may be melded.", "Discard the red ones."),
    "threes-only-to-go-out": lambda: ("Black threes may be melded only as you go out.", "Lay them last of all."),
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
        f"You cannot add {cards_phrase(cards)} to the {rank_plural(rank)}.",
        f"Only {rank_plural(rank)} and wilds go there.",
    ),
    "naturals-on-wilds": lambda cards: (f"You cannot add {cards_phrase(cards)} to the wilds.", "Only wilds go there."),
    "wild-on-book": lambda rank, size: (
        f"The {rank_plural(rank)} are already a book, and a book takes no more wilds.",
        _wild_elsewhere(size),
    ),
    "wild-on-clean-book": lambda rank, size: (
        f"The {rank_plural(rank)} are already a book, and a clean book takes no wilds.",
        _wild_elsewhere(size),
    ),
    "second-meld-too-small": lambda cards, rank, least: (
        f"The {rank_plural(rank)} are already a book, "
        f"and a second meld of {rank_plural(rank)} needs at least {least} cards.",
        f"To add {cards_phrase(cards)} to the book instead, name the book.",
    ),
    "book-too-big": lambda size, most, may_start_another: (
        f"A book stops at {most} cards, and this would have {size}.",
        "Keep the rest for a new meld." if may_start_another else "Keep the rest in your hand.",
    ),
    "two-unfinished-melds": lambda rank: (f"A team has only one unfinished meld of {rank_plural(rank)}.", "Join them."),
    "second-meld": lambda rank: (f"In this house a team has only one meld of {rank_plural(rank)}.", "Join them."),
    # The pile
    "no-pile": lambda draws: ("Discards are out of play in this house: nobody takes the pile.", _draw_instead(draws)),
    "pile-empty": lambda draws: ("The pile is empty.", _draw_instead(draws)),
    "pile-blocked": lambda top, draws: (f"The {kind_name(top)} on top blocks the pile.", _draw_instead(draws)),
    "pile-before-opening": lambda draws: ("Your team must open before it may take the pile.", _draw_instead(draws)),
    "pile-too-short": lambda size, needed, draws: (
        f"You must take exactly {needed} cards, and the pile has {size}.",
        _draw_instead(draws),
    ),
    "pile-stalled": lambda draws: (
        "Play has gone right round the table with no draw and no meld.",
        _draw_instead(draws),
    ),
    "top-not-melded": lambda top: (
        f"To take the pile you must meld the {kind_name(top)} on top at once.",
        "Add it to a meld, or start one with it.",
    ),
    "pair-needed": _pair_needed,
    # The foot, and going out. An `obstacle` is another refusal, which says why the player may not go out.
    "own-book-needed": lambda stack: (
        f"You cannot pick up your {stack} until you have closed a book.",
        _KEEP_TWO_CARDS,
    ),
    "team-book-needed": lambda stack: (f"You cannot pick up your {stack} until your team has a book.", _KEEP_TWO_CARDS),
    "books-missing": lambda books: (f"Your team needs {books_phrase(books, 'more ')} before anyone may go out.", ""),
    "partner-not-in-foot": lambda: ("You may not go out until your partner has picked up the foot.", ""),
    "partner-foot-unplayed": lambda: ("You may not go out until your partner has played a turn from the foot.", ""),
    "own-foot-unplayed": lambda: ("You must finish one turn in your foot before you may go out.", ""),
    "partner-not-asked": lambda: (
        "Ask your partner first: you may go out only in a turn when your partner has agreed.",
        "",
    ),
    "partner-said-no": lambda: (
        "Your partner said no: you may go out only in a turn when your partner has agreed.",
        "",
    ),
    "no-asking": lambda: ("There is no asking at this table.", "Decide for yourself whether to go out."),
    "already-asked": lambda: ("You have had your answer for this turn.", "Ask again on your next."),
    "one-card-left": lambda obstacle: (f"That would leave you with only one card. {obstacle.cause}", _KEEP_TWO),
    "no-cards-left": lambda obstacle: (f"That would leave you with no cards. {obstacle.cause}", _KEEP_TWO),
    "last-card-too-soon": lambda obstacle: (f"That is your last card. {obstacle.cause}", ""),
    "last-card-melded": lambda: ("Your last card must be discarded.", "Keep one back."),
    "last-card-kept": lambda: ("Your last card must be melded, not discarded.", "Lay every card, or keep two."),
    "last-card-discarded": lambda: ("Your last card must be melded, not discarded.", ""),
}

# What the engine is asked that is no move at all.
BAD_INPUT: dict[str, Callable[..., str]] = {
    "not-a-card": lambda text: f"{text!r} is not a card. Write rank then suit, such as 10H or QS, or JK for a joker.",
    "no-such-table": lambda seats, sizes: f"These rules are for {listed(map(str, sizes), 'or')} players, not {seats}.",
    "no-such-teams": lambda seats, teams, allowed: (
        f"In this house {seats} players make {listed(map(str, allowed), 'or')} teams, not {teams}."
    ),
}
