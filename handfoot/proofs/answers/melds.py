"""Proofs of the answers about melds, opening, books and 3s."""

from handfoot.engine.cards import JOKER, NATURAL_RANKS
from handfoot.engine.deal import deal
from handfoot.engine.laying import opening_worth
from handfoot.engine.melds import WILD, Meld, books_among
from handfoot.engine.moves import Lay
from handfoot.engine.rules import USUAL_SEATS
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.proofs.books import starts_another
from handfoot.proofs.cards import dealt
from handfoot.proofs.melds import cards_stay
from handfoot.proofs.opening import ladder, minimums_met, opens
from handfoot.proofs.proof import Found, settles
from handfoot.proofs.threes import is_laid_aside, melds_three, red_three_scores
from handfoot.proofs.trial import OPENED, SPARE, Trial, bar, cards, lay, meld, onto_first
from handfoot.subjects.statement import claim


def _melds_are_limited(t: Trial) -> bool:
    groups = [cards(rank, t.least) for rank in NATURAL_RANKS[1:] if rank != OPENED.rank]
    return bool(bar(t.position(sum(groups, SPARE)), lay(*groups)))


def _wilds_mix(t: Trial) -> Found:
    return not t.laying((*cards("K", t.book - 2, 1), JOKER)) if JOKER in dealt(t) else "no_jokers"


def _opens_by_the_sum(t: Trial) -> bool:
    """Return whether the richest opening, which is many melds and no book, is judged by all its cards."""
    worth, groups = max(each for each in ladder(t).items() if len(each[1]) > 1)
    return all(opens(t, groups, *when) == (worth >= least) for when, least in minimums_met(t).items())


def _wilds_count_to_open(t: Trial) -> bool:
    laid = [each for each in (meld("K", t.book - 1, 1), meld(WILD, 0, t.least)) if not t.laying(each.cards)]
    return bool(laid) and all(opening_worth((each,), t.rules) >= sum(map(t.worth, each.cards)) for each in laid)


def _red_threes_open(t: Trial) -> Found:
    if melds_three(t, "3H"):
        return claim("melded", points=opening_worth((Meld("3", ("3H",), 0),), t.rules))
    state = t.position(ours=())
    with_three = state.team._replace(laid_threes=("3H",))
    if state.needed_to_open(with_three) != state.needed_to_open(state.team):
        return None
    return "no_laid" if is_laid_aside(t, "3H") else "no"


def _opening_must_be_special(t: Trial) -> bool:
    """Return whether anything but its worth counts against an opening that has no book, or no clean meld."""
    dirty = cards("K", t.book - 1, 1)
    refusal = "" if t.laying(dirty) else bar(t.position(dirty + SPARE, ()), lay(dirty))
    return not _opens_by_the_sum(t) or refusal not in ("", "opening-minimum")


def _melds_on_after_opening(t: Trial) -> bool:
    _, groups = max(ladder(t).items())
    more = groups[0][:1]
    state = t.position(sum(groups, more + SPARE), ())
    return bool(bar(state, lay(*groups))) or not bar(play(state, lay(*groups)), lay(more))


def _partner_adds(t: Trial) -> bool:
    state = t.position(ours=[meld("4", t.least)], to_move=t.teams)
    return not bar(state, Lay(onto_first(SPARE[:1])))


def _dirty_turns_clean(t: Trial) -> bool:
    return not cards_stay(t) or bool(books_among([meld(t.plain_ranks[0], 3 * t.book, 1)], t.rules).clean)


def _lays_a_whole_book(t: Trial) -> bool:
    book = meld("K", t.book)
    state = t.position(book.cards + SPARE)
    return not bar(state, lay(book.cards)) and play(state, lay(book.cards)).team.melds == (OPENED, book)


def _melds_their_rank(t: Trial) -> bool:
    kings = meld("K", t.least)
    return not bar(t.position(kings.cards + SPARE, theirs=[kings]), lay(kings.cards))


def _use_of_a_black_three(t: Trial) -> Found:
    if is_laid_aside(t, "3S"):
        return "laid"
    if not melds_three(t, "3S"):
        return "discarded"
    return "melded_last" if t.laying(cards("3", t.least)) else "melded"


def _red_three_bonus(t: Trial) -> Found:
    points = is_laid_aside(t, "3H") and t.laid_bonus("3H")
    return claim("yes", points=points) if points else "no"


settles("pair-and-wild", lambda t: not t.laying(cards("K", 2, 1)))
settles("one-and-two-wilds", lambda t: not t.laying(cards("K", 1, 2)))
settles("how-many-melds", _melds_are_limited)
settles("three-wilds", lambda t: not t.laying(cards("K", 4, 3)))
settles("mix-wilds", _wilds_mix)
settles("open-several-melds", _opens_by_the_sum)
settles("open-with-wilds", _wilds_count_to_open)
settles("open-with-red-threes", _red_threes_open)
settles("open-each-round", lambda t: not any(team.melds for team in deal(t.rules, USUAL_SEATS, [0, 0], 2, 0).teams))
settles("open-clean", _opening_must_be_special)
settles("open-and-add", _melds_on_after_opening)
settles("add-to-partner", _partner_adds)
settles("two-melds-same-rank", lambda t: starts_another(t, t.least))
settles("same-rank-as-opponent", _melds_their_rank)
settles("dirty-to-clean", _dirty_turns_clean)
settles("book-at-once", _lays_a_whole_book)
settles("black-three-use", _use_of_a_black_three)
settles("red-three-bonus", _red_three_bonus)
settles("look-in-book", lambda t: view_from(t.position(ours=[meld("K", t.book, 1)]), 1).teams[0].melds[0].wilds == 1)
settles("red-three-unopened", lambda t: all(red_three_scores(t, (), number) >= 0 for number in t.rounds))
