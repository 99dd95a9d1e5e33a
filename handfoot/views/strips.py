"""Cards on a strip of felt, with a word under each group: the pictures beside rules and answers."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice

from handfoot.engine.cards import JOKER, Card, Cards
from handfoot.engine.melds import make_meld
from handfoot.engine.pile import is_blocked_by
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Score, score_round
from handfoot.engine.state import Player, Round, Team
from handfoot.subjects.rulebook import claim_of, said
from handfoot.views import cards
from handfoot.views.html import Content, Html, classes_if, join, tag, verdict_mark
from handfoot.wording.pictures import Picture, smallest, whole_book
from handfoot.wording.rule_pictures import pictures_of
from handfoot.wording.words import counted, points, rank_plural, signed

_Figures = Iterator[Html]
_FACE_DOWN = tag("span.stack", cards.BACK)
_TOPS_OF_BOOKS = {"clean": ("KH", "6D", "AH"), "dirty": ("9S", "QC", "4S"), "wild": ("2H",)}


def strip_for(rule_id: str, rules: Rules) -> Html:
    plays = map(_play, pictures_of(rule_id, rules))
    figures = join(_ILLUSTRATIONS[rule_id](rules) if rule_id in _ILLUSTRATIONS else plays)
    return figures and tag("div.strip.felt", figures)


def captioned(picture: Picture) -> Html:
    """Return one play, with all that the engine says of it."""
    caption = tag("figcaption", verdict_mark(picture.allowed), " ", picture.caption)
    return tag("figure.picture", tag("div.strip.felt", _cards_of(picture)), caption)


def _cards_of(picture: Picture) -> Html:
    before = _stack(picture.top) if picture.top else picture.onto and cards.fan(picture.onto)
    return tag("span.groups", before and (before, tag("span.plus", "+")), map(cards.fan, picture.groups))


def _play(picture: Picture) -> Html:
    verdict = tag("span.unseen", verdict_mark(picture.allowed), " ", picture.caption)
    label = tag(
        "span.mark" + classes_if(yes=picture.allowed, no=not picture.allowed), picture.label, aria_hidden="true"
    )
    return tag("figure.picture", _cards_of(picture), tag("figcaption", label, verdict))


def _figure(shown: Content, *words: Content) -> Html:
    return tag("figure", tag("span.groups", shown), tag("figcaption", words))


def _stack(top: Card) -> Html:
    return tag("span.stack", cards.picture(top))


def _the_game(r: Rules) -> _Figures:
    yield _figure(cards.fan(("5D", "9C", "QS")), "Hand")
    if claim_of("stacks", r).form == "three":
        yield _figure(_FACE_DOWN, "Knee")
    yield _figure(_FACE_DOWN, "Foot")
    yield _figure(cards.fan(smallest("8", r)), "A meld")
    yield _figure(cards.fan(whole_book("K", r)), "A book")


def _kinds_of_card(r: Rules) -> _Figures:
    yield _figure(cards.fan((JOKER, "2H")), "Joker and 2") if JOKER in r.deck else _figure(cards.fan(("2H",)), "Wild")
    yield _figure(cards.fan(("4C", "7D", "JS", "AH")), "Naturals")
    yield _figure(cards.fan(("3H",)), "Red 3")
    yield _figure(cards.fan(("3S",)), "Black 3")


def _a_turn(r: Rules) -> _Figures:
    yield _figure(_FACE_DOWN, "First draw,")
    yield _figure(cards.fan(smallest("J", r)), "then meld,")
    yield _figure(_stack("4C"), "then discard")


def _values(r: Rules) -> _Figures:
    for band in said("values_on_the_table", r):
        shown = tuple(rank if rank == JOKER else f"{rank}S" for rank in band.claim.figures["ranks"])
        yield _figure(cards.fan(shown), tag("span.unseen", f"{band.words.label}: "), tag("b", band.words.figure))


def _blockers(r: Rules) -> _Figures:
    tops = [card for card in ("3H", "3S", "2D", JOKER) if r.has_pile and card in r.deck and is_blocked_by(card, r)]
    if tops:
        yield _figure(map(_stack, tops), "Any of these blocks the pile" if tops[1:] else "This blocks the pile")


def _books_to_go_out(r: Rules) -> _Figures:
    # Books that change with the round have a table instead.
    needed = claim_of("books_to_go_out", r).figures.get("books")
    for kind, count in needed.by_kind.items() if needed else ():
        if count:
            yield _figure(map(_stack, islice(cycle(_TOPS_OF_BOOKS[kind]), count)), counted(count, f"{kind} book"))
    for rank in needed.named if needed else ():
        yield _figure(_stack(f"{rank}H"), rank_plural(rank))


def _a_round_scored(r: Rules) -> _Figures:
    def scored(melds: Iterable[Cards], left: Cards = ()) -> Score:
        team = Team(tuple(make_meld(each, r) for each in melds))
        return score_round(Round(r, 1, 0, (Player(left, ()),) * 2, (team, Team()), (), (), phase="over"))[0]

    book, meld, left = whole_book("K", r), smallest("5", r), ("9C", "3H")
    yield _figure(cards.fan(book), " + ".join(points(line.points) for line in scored([book]).lines))
    yield _figure(cards.fan(meld), signed(scored([meld]).total))
    yield _figure(cards.fan(left), f"Left over: {signed(scored([], left).total)}")
    yield tag(
        "p.sum-up", "A team that ends with these cards scores ", tag("b", points(scored([book, meld], left).total)), "."
    )


_ILLUSTRATIONS: dict[str, Callable[[Rules], _Figures]] = {
    "object": _the_game,
    "wild-cards": _kinds_of_card,
    "turn": _a_turn,
    "card-values": _values,
    "blocked-pile": _blockers,
    "going-out": _books_to_go_out,
    "scoring": _a_round_scored,
}
