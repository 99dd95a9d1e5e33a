"""One team's side of the table: its melds, and what it still needs."""

from functools import lru_cache

from handfoot.engine.books import Books
from handfoot.engine.cards import RED_SUITS, SUIT, WILDS, Card, Cards, in_order
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import Meld, books_among
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.views import cards
from handfoot.views.html import Content, Html, classes_if, join, tag
from handfoot.views.look import Look, Place, target
from handfoot.wording.pictures import describe
from handfoot.wording.seats import seat_name, team_name
from handfoot.wording.words import books_phrase, capital, cards_phrase, counted, listed

# Widths on a phone at full size, in pixels, each with its gap. A fan is its margins and a corner for each card.
_ROW, _STACK, _FAN, _CORNER = 386, 62, 32, 17.5
# With more, a phone gives each other side one line.
MOST_ROOMY_SIDES = 3


def _is_counting(state: Round, look: Look) -> bool:
    """Return whether books are spread out, so that their cards can be added up."""
    return state.is_over and not look.whole


def rows_of(state: Round, n: int, look: Look) -> int:
    """Return about how many rows the team's melds fill on a phone, at full size."""
    team, is_squared = state.teams[n], not _is_counting(state, look)
    sizes = [0 if is_squared and meld.is_book(state.rules) else len(meld.cards) for meld in team.melds]
    rows, room = 0, 0.0
    for size in [*sizes, len(team.laid_threes)] if team.laid_threes else sizes:
        width = _FAN + _CORNER * size if size else _STACK
        rows, room = (rows, room - width) if width <= room else (rows + 1, _ROW - width)
    # The reader's side keeps a place for its first meld.
    return rows if n else max(rows, 1)


def side(state: Round, n: int, look: Look) -> Html:
    team, name, gains = state.teams[n], team_name(state, n), dict(look.gains)
    control = Look(playable=look.playable, waiting=look.waiting) if n == 0 else Look()
    is_spread = _is_counting(state, look)
    melds = [
        _meld(meld, (n, place), state.rules, (n, place) in look.lit_melds, gains.get((n, place), 0), is_spread, control)
        for place, meld in enumerate(team.melds)
    ]
    is_lit = "status" in look.lit_zones and (n == 0 or state.is_over)
    status = _status(state, n)
    if n and melds and len(state.teams) > MOST_ROOMY_SIDES:
        status = tag("span.needs", status)
    return tag(
        "div.side" + (".theirs" if n else ".ours"),
        tag("p.label" + classes_if(lit=is_lit), tag("b", name), status),
        tag("div.melds", melds, _laid_threes(team.laid_threes, n) if team.laid_threes else None),
        role="group",
        aria_label=f"{name}: melds",
    )


def _status(state: Round, n: int) -> Content:
    """Return the rest of a sentence that starts with the team's name."""
    team, is_alone = state.teams[n], len(state.teams) == len(state.players)
    if state.out and state.team_of(state.out.seat) == n:
        who = seat_name(state, state.out.seat) if state.out.seat else "you"
        return " went out" if is_alone else f": {who} went out"
    if state.is_over:
        return ""
    needs, has = (" need", " have") if is_alone and n == 0 else (" needs", " has")
    books = _briefly(books_missing(books_among(team.melds, state.rules), state.number, state.rules))
    if n == 0 and 0 in team.unopened:
        return f": you need {state.rules.opening_minimum(state.number, team.score)} to open too"
    if not team.melds and (minimum := state.needed_to_open(team)):
        return f"{needs} {minimum} to open", (", ", tag("span.then", f"then {books}")) if books and n == 0 else None
    if books:
        return f" still{needs} {books}" if any(meld.is_book(state.rules) for meld in team.melds) else f"{needs} {books}"
    return f"{has} the books to go out" if any(state.rules.books_needed(state.number)) else f"{needs} no books"


def _briefly(books: Books) -> str:
    """Return the books in few words, such as "2 clean and 2 dirty books"."""
    counts = [(count, kind) for kind, count in books.by_kind.items() if count]
    if books.named or books.any_kind or len(counts) < 2:
        return books_phrase(books)
    return listed(
        [*(f"{count} {kind}" for count, kind in counts[:-1]), counted(counts[-1][0], f"{counts[-1][1]} book")]
    )


def _laid_threes(threes: Cards, team: int) -> Html:
    return tag(
        "span.meld.threes",
        tag("span.fan", (cards.face(card, n < len(threes) - 1) for n, card in enumerate(threes))),
        tag("span.caption", tag("span.count", f"{len(threes)} laid")),
        role="img",
        aria_label=f"{capital(cards_phrase(threes))}, laid down",
        data_zone=f"threes-{team}",
    )


# A move changes few of the melds on the table.
@lru_cache(maxsize=128)
def _meld(meld: Meld, at: Place, rules: Rules, is_lit: bool, gain: int, is_spread: bool, look: Look) -> Html:
    ordered, is_book = in_order(meld.cards), meld.is_book(rules)
    count = tag("span.count", str(len(ordered)))
    if is_book and not is_spread:
        shown = tag("span.stack", cards.face(_top_of_book(meld)))
        wilds = tag("span.wilds", counted(meld.wilds, "wild")) if meld.kind == "dirty" else None
        caption = join(tag("span.kind", capital(meld.kind)), wilds)
    else:
        # The last natural shows the rank, and the wilds lie under it, each with its corner showing.
        wilds_first = sorted(ordered, key=lambda card: card not in WILDS)
        shown = tag("span.fan", (cards.face(card, n < len(ordered) - 1) for n, card in enumerate(wilds_first)))
        short = join(count, tag("span.of", f" of {rules.smallest_book}"))
        caption = tag("span.kind", f"{capital(meld.kind)}: ", count) if is_book else short
    label = f"{describe(meld, rules)}: {cards_phrase(ordered)}"
    return target(
        f".meld.{meld.kind}" + classes_if(book=is_book, lit=is_lit, new=gain),
        look,
        "meld",
        shown,
        tag("span.caption", caption),
        tag("span.gain", f"+{gain}") if gain else None,
        aria_label=f"Add to {label}" if look.playable else label,
        data_zone=f"meld-{at[0]}-{at[1]}",
        data_place=at[1] if look.playable else None,
    )


def _top_of_book(meld: Meld) -> Card:
    """Return the card to show on a book: red for clean and black for dirty, where the book holds such a card."""
    naturals = [card for card in meld.cards if card not in WILDS] or list(meld.cards)
    return max(naturals, key=lambda card: (SUIT[card] in RED_SUITS) == (meld.kind == "clean"))
