"""Proofs of what it takes to go out."""

from collections.abc import Sequence

from handfoot.engine.books import Books
from handfoot.engine.cards import DECK, NATURAL_RANKS, Cards
from handfoot.engine.moves import Ask, Lay
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Player
from handfoot.engine.turn import play
from handfoot.proofs.foot import turn_ends_at_foot
from handfoot.proofs.opening import is_line_for
from handfoot.proofs.proof import Found, checks, finds
from handfoot.proofs.trial import FOOT, OPENED, SPARE, Trial, bar, cards, first, meld, onto_first, throw
from handfoot.proofs.turns import cards_named
from handfoot.subjects.statement import Claim, claim

_WAITING = Player(SPARE, FOOT)
_NEW_TO_FOOT = Player(SPARE, ())


def _needed(t: Trial) -> dict[int, Books]:
    """Return the engine's own figures by round, as tables to change and try."""
    return {number: t.rules.books_needed(number) for number in t.rounds}


def _made_dirty(books: Books) -> Books:
    """Return the books with those of any kind made dirty. A trial otherwise makes them clean."""
    return books._replace(dirty=books.dirty + books.any_kind, any_kind=0)


def are_needed(t: Trial, books: Books, number: int) -> bool:
    """Return whether the books are enough, and would not be with any one left out."""
    fewer = [books._replace(**{kind: count - 1}) for kind, count in books.by_kind.items() if count]  # type: ignore[arg-type]
    fewer += [books._replace(named=tuple(set(books.named) - {rank})) for rank in books.named]
    fewer += [books._replace(any_kind=books.any_kind - 1)] if books.any_kind else []
    # A book of another kind does not make up for one that is left out.
    fewer += [_made_dirty(books._replace(clean=books.clean - 1, any_kind=books.any_kind + 1))] if books.clean else []
    fewer += [books._replace(dirty=books.dirty - 1, any_kind=books.any_kind + 1)] if books.dirty else []
    is_enough = t.goes_out(books, number=number) and t.goes_out(_made_dirty(books), number=number)
    return is_enough and not any(t.goes_out(each, number=number) for each in fewer)


def _are_all_needed(t: Trial, told: list[tuple[int, Books]]) -> bool:
    return [number for number, _ in told] == list(t.rounds) and all(are_needed(t, books, n) for n, books in told)


@finds
def last_card_of_foot(t: Trial) -> Found:
    return bool(t.ways) and all(play(*t.at_the_end(way)).out == (0, way) for way in t.ways)


@checks
def books_to_go_out(t: Trial, claims: list[Claim]) -> bool:
    def rounds(line: Claim) -> Sequence[int]:
        numbers: Sequence[int] = (
            is_line_for(t, line) if line.form == "onward" else line.figures.get("numbers", t.rounds)
        )
        return numbers

    lines = claims[1:] if claims[0].form == "varying" else claims
    told = [(number, line.figures.get("books", Books())) for line in lines for number in rounds(line)]
    return _are_all_needed(t, told) and (claims[0].form == "varying") == (len({books for _, books in told}) > 1)


@checks
def books_by_round(t: Trial, claims: list[Claim]) -> bool:
    told = [(number, line.figures["books"]) for line in claims for number in is_line_for(t, line)]
    return _are_all_needed(t, told) if len(set(_needed(t).values())) > 1 else not claims


@checks
def books_in_round_one(t: Trial, claims: list[Claim]) -> bool:
    return are_needed(t, claims[0].figures["books"], 1)


@finds
def clean_is_not_dirty(t: Trial) -> Found:
    swapped = {n: books._replace(clean=books.clean + books.dirty, dirty=0) for n, books in _needed(t).items()}
    return not all(t.goes_out(books, number=number) for number, books in swapped.items())


@finds
def wild_for_clean(t: Trial) -> Found:
    def will_do(kind: str) -> set[bool]:
        return {
            t.goes_out(books._replace(wild=books.wild + 1, **{kind: books.by_kind[kind] - 1}), number=number)  # type: ignore[arg-type]
            for number, needed in _needed(t).items()
            if needed.by_kind[kind]
            for books in [_made_dirty(needed) if kind == "clean" else needed]
        }

    clean, dirty = will_do("clean"), will_do("dirty")
    if not (t.melds_wilds and (clean or dirty)) or True in dirty:
        return None
    return "never" if True not in clean else "sometimes" if False in clean else "always"


@finds
def named_books_apart(t: Trial) -> Found:
    books = _needed(t)[1]
    plain = {
        rank: books._replace(clean=books.clean + 1, named=tuple(set(books.named) - {rank})) for rank in NATURAL_RANKS
    }
    ranks = tuple(rank for rank, instead in plain.items() if not t.goes_out(instead))
    counts_twice = books.clean and t.goes_out(books._replace(clean=books.clean - 1))
    if not ranks or counts_twice:
        return None
    state, move = t.at_the_end(t.ways[0])
    melds = tuple(
        meld(each.rank, t.book - 1, 1) if each.rank in ranks and each != OPENED else each for each in state.team.melds
    )
    is_refused = bar(state._replace(teams=state.teams_with(state.team._replace(melds=melds))), move)
    return claim("ranks" if is_refused else "with_wilds", ranks=ranks)


@finds
def bonus_book_counts(t: Trial) -> Found:
    number, books = next(((n, books) for n, books in _needed(t).items() if books.clean), (1, Books()))
    ranks = tuple(
        rank for rank in NATURAL_RANKS if rank not in books.named and "named_books" in t.lines([meld(rank, t.book)])
    )
    if not (ranks and books.clean):
        return None
    fewer = _made_dirty(books)._replace(clean=books.clean - 1)
    (counts,) = {t.goes_out(fewer._replace(named=(*books.named, rank)), number=number) for rank in ranks}
    return claim("as_clean" if counts else "apart", ranks=ranks)


@finds
def last_book_same_turn(t: Trial) -> Found:
    number = next((number for number, books in _needed(t).items() if any(books)), None)
    if number is None:
        return False
    state, move = t.at_the_end(t.ways[0], number=number)
    (book, *others), hand = state.team.melds, state.player.hand
    short = state.teams_with(state.team._replace(melds=(book._replace(cards=book.cards[1:]), *others)))
    groups = (*onto_first(book.cards[:1]), *(move.groups if isinstance(move, Lay) else ()))
    closed = play(state.with_hand(book.cards[:1] + hand, teams=short), Lay(groups))
    return (closed if closed.out else play(closed, move)).out is not None


@finds
def feet_first(t: Trial) -> Found:
    if not t.goes_out(has_played_foot=False):
        return "team" if not t.goes_out(others=_NEW_TO_FOOT) else "yourself"
    if not t.goes_out(others=_WAITING):
        if t.goes_out(others=_NEW_TO_FOOT):
            return "partners_picked_up"
        return "partners_only" if turn_ends_at_foot(t) else "partners"
    return "nobody" if t.has_partners else "alone"


def cost_of_partners_foot(t: Trial, foot: Cards) -> int:
    """Return what the foot costs for one partner, once the first player has gone out."""
    with_it, without = (play(*t.at_the_end(t.ways[0], others=Player(SPARE, each))) for each in ((*foot, *FOOT), FOOT))
    return (score_round(without)[0].total - score_round(with_it)[0].total) // (t.seats // t.teams - 1)


@finds
def partners_foot_counts(t: Trial) -> Found:
    return feet_first(t) == "nobody" and cost_of_partners_foot(t, DECK) > 0


@finds
def any_turn_in_foot(t: Trial) -> Found:
    has_played = throw(t.position(you=_NEW_TO_FOOT)).players[0].has_played_foot
    return has_played and not t.goes_out(others=_NEW_TO_FOOT, has_played_foot=False)


@finds
def partner_must_be_in(t: Trial) -> Found:
    return not t.goes_out(others=_WAITING)


@finds
def way_out(t: Trial) -> Found:
    return "either" if len(t.ways) == 2 else t.ways[0]


@checks
def last_discard(t: Trial, claims: list[Claim]) -> bool:
    if "discard" not in t.ways or not claims:
        return "discard" not in t.ways and not claims
    state, lay = t.at_the_end("meld")
    named = cards_named(claims[0])
    is_never_left = all(bar(state.with_hand((*state.player.hand, card)), lay) == "last-card" for card in named)
    return tuple(filter(t.is_barred_last, DECK)) == named and is_never_left


def keeping(t: Trial, kept: int, *, is_ready: bool) -> set[str]:
    """Return what bars a player in the foot from melding down to so many cards, in any round."""
    unready = {"books": Books(), "has_played_foot": False, "others": _WAITING, "permission": None}
    ends = (t.at_the_end("meld", number=number, **({} if is_ready else unready)) for number in t.rounds)  # type: ignore[arg-type]
    return {bar(state.with_hand(state.player.hand + cards(t.last_rank, kept)), move) for state, move in ends}


@finds
def held_back(t: Trial) -> Found:
    if "keep-two-cards" not in keeping(t, 1, is_ready=False):
        return "no"
    return claim("yes", kept=first(lambda kept: keeping(t, kept, is_ready=False) == {""}))


@finds
def never_down_to_one(t: Trial) -> Found:
    return keeping(t, 1, is_ready=True) == {"last-card"}


@finds
def why_keep_two(t: Trial) -> Found:
    return held_back(t) != "no"


@finds
def may_ask(t: Trial) -> Found:
    state = t.position()
    if bar(state, Ask(False)):
        return "no" if t.has_partners else "alone"
    return bar(play(state, Ask(False)), Ask(True)) == "asking"


@finds
def must_agree(t: Trial) -> Found:
    return not t.goes_out(permission=None) and not t.goes_out(permission=False) if t.has_partners else None


@finds
def need_not_ask(t: Trial) -> Found:
    return may_ask(t) is True and t.goes_out(permission=None)


@finds
def answer_is_advice(t: Trial) -> Found:
    return may_ask(t) is True and t.goes_out(permission=False)
