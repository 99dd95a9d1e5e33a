"""Proofs of the answers about the foot, going out and the score."""

from handfoot.engine.books import Books
from handfoot.engine.cards import DECK, JOKER
from handfoot.engine.moves import Discard, Draw, Group, Lay
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Player, Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.proofs import going_out
from handfoot.proofs.cards import dealt
from handfoot.proofs.foot import melding_in, turn_ends_at_foot
from handfoot.proofs.opening import partner_must_open
from handfoot.proofs.proof import Found, settles
from handfoot.proofs.trial import FOOT, OPENED, SPARE, Trial, bar, cards, lay, meld, onto_first
from handfoot.proofs.turns import refused_discards
from handfoot.subjects.statement import claim

_WAITING = Player(SPARE, FOOT)


def _into_the_foot(t: Trial) -> Round:
    """Return the round after a meld that reaches the foot, whether by emptying the hand or by closing a book."""
    state = t.position(you=Player(("KS",), FOOT), ours=[meld("K", t.book - 1)], others=_WAITING)
    return play(state, Lay(onto_first(("KS",))))._replace(to_move=0, phase="play")


def _runs_into_the_foot(t: Trial) -> Found:
    return "no_turn_ends" if turn_ends_at_foot(t) else melding_in(t)


def _foot_and_out(t: Trial) -> Found:
    return t.goes_out(has_played_foot=False) and ("no_turn_ends" if turn_ends_at_foot(t) else True)


def _out_by_discarding(t: Trial) -> Found:
    if any(map(t.is_barred_last, DECK)):
        return "not_any"
    if "discard" in t.ways and refused_discards(t, [], [OPENED]):
        return "yes_as_last"
    return "discard" in t.ways and ("yes_either" if "meld" in t.ways else "yes_only")


def _draws_into_the_foot(t: Trial) -> bool:
    after = _into_the_foot(t)
    return after.player.hand != FOOT or not bar(after, Draw())


def _minimum_in_the_foot(t: Trial) -> Found:
    fours = cards("4", t.least)
    if any(bar(_into_the_foot(t).with_hand(fours + SPARE, number=number), lay(fours)) for number in t.rounds):
        return True
    return "no_once_each" if partner_must_open(t) else False


def _total(t: Trial, player: Player) -> int:
    return score_round(t.position(you=player, others=_WAITING))[0].total


def _books_needed(t: Trial) -> Found:
    books = t.rules.books_needed(1)
    is_always = all(going_out.are_needed(t, books, number) for number in t.rounds)
    return claim("always" if is_always else "at_first", books=books) if going_out.are_needed(t, books, 1) else None


def _one_of_each(t: Trial) -> Found:
    verdicts = {t.goes_out(Books(1, 1), number=number) for number in t.rounds}
    return "sometimes" if len(verdicts) > 1 else verdicts.pop()


def _wild_book_needed(t: Trial) -> Found:
    verdicts = {not t.goes_out(t.rules.books_needed(number)._replace(wild=0), number=number) for number in t.rounds}
    return "sometimes" if len(verdicts) > 1 else verdicts.pop()


def _extra_books_count(t: Trial) -> bool:
    needed, book = t.rules.books_needed(1), meld(t.plain_ranks[0], t.book)
    return t.goes_out(needed._replace(clean=needed.clean + 9)) and t.bonus(*[book] * 9) == 9 * t.bonus(book)


def _out_with_unfinished(t: Trial) -> Found:
    state, move = t.at_the_end(t.ways[0])
    return OPENED in state.team.melds and not bar(state, move) and (t.card_signs[1] == 1 or "yes_unscored")


def _must_go_out(t: Trial) -> bool:
    """Return whether a player who could meld out, and has a partner's yes, is refused every discard."""
    state, _ = t.at_the_end("meld")
    return bool(bar(state, Discard(state.player.hand[0])))


def _unplayed_foot(t: Trial) -> Found:
    if going_out.feet_first(t) != "nobody":
        return claim("no" if t.has_partners else "no_partner", points=t.cost("3H"))
    points = going_out.cost_of_partners_foot(t, ("3H",))
    return claim("yes", points=points) if going_out.partners_foot_counts(t) else "yes_free"


def _others_score(t: Trial) -> bool:
    book = meld(t.plain_ranks[0], t.book)
    end = play(*t.at_the_end(t.ways[0], theirs=[book], others=Player((), (), True)))
    return score_round(end)[1].total == t.score([book]).total


def _bonus_for_a_big_last_turn(t: Trial) -> bool:
    """Return whether a whole book, laid in the turn of going out, scores more than one that was already down."""
    state, move = t.at_the_end(t.ways[0])
    book = meld(t.plain_ranks[2], t.book)
    at_once = play(
        state.with_hand(book.cards + state.player.hand), Lay((Group(book.cards), *getattr(move, "groups", ())))
    )
    earlier = state._replace(teams=state.teams_with(state.team._replace(melds=(*state.team.melds, book))))
    ends = (at_once if at_once.out else play(at_once, move), play(earlier, move))
    return len({score_round(end)[0].total for end in ends}) > 1


def _cost_of_wilds(t: Trial) -> Found:
    wilds = {"joker": JOKER, "two": "2H"}
    return [claim(name, points=t.cost(card)) for name, card in wilds.items() if card in dealt(t)]


def _cost_in_the_foot(t: Trial, card: str) -> int:
    return _total(t, _WAITING) - _total(t, Player(SPARE, (card, *FOOT)))


settles("look-at-foot", lambda t: len({view_from(t.position(you=Player(SPARE, (card,))), 0) for card in FOOT}) > 1)
settles("draw-in-foot", _draws_into_the_foot)
settles("foot-before-partner", lambda t: not _into_the_foot(t).player.foot)
settles("minimum-in-foot", _minimum_in_the_foot)
settles("foot-bonus", lambda t: _total(t, Player(SPARE + FOOT, (), True)) != _total(t, _WAITING))
settles("books-to-go-out", _books_needed)
settles("one-of-each", _one_of_each)
settles("need-wild-book", _wild_book_needed)
settles("extra-books", _extra_books_count)
settles("out-with-unfinished", _out_with_unfinished)
settles("must-go-out", _must_go_out)
settles("foot-and-out", _foot_and_out)
settles("run-into-foot", _runs_into_the_foot)
settles("out-by-discarding", _out_by_discarding)
settles("unplayed-foot", _unplayed_foot)
settles("both-go-out", lambda t: not t.goes_out(others=Player(SPARE, (), True)))
settles("down-to-one", lambda t: "never_arises" if going_out.keeping(t, 1, is_ready=False) == {""} else "no")
settles("partner-says-yes", _must_go_out)
settles("both-teams-score", _others_score)
settles("out-concealed", _bonus_for_a_big_last_turn)
settles("wild-left", _cost_of_wilds)
settles("red-three-in-foot", lambda t: claim("cost", points=_cost_in_the_foot(t, "3H")))
