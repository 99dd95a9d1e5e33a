"""The three quick questions. Each sets out just enough of a table, and asks only what its ruling turns on."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from handfoot.engine.books import Books
from handfoot.engine.cards import RANK, WILDS, Card, Cards
from handfoot.engine.going_out import partner_obstacle
from handfoot.engine.laying import Melds
from handfoot.engine.melds import WILD, Meld, books_among, room_in
from handfoot.engine.moves import Take
from handfoot.engine.openings import partners_open_too
from handfoot.engine.pile import drawn_with_top, pile_obstacle
from handfoot.engine.rules import Rules
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import Phase, Player, Round, Team
from handfoot.engine.turn import refusal_of
from handfoot.referee import faults
from handfoot.referee.facts import FOOT_DOWN, FOOT_PLAYED, NO_PARTNER, Facts
from handfoot.referee.ruling import Ruling, Unknown
from handfoot.referee.rulings import books_lacking, lay_ruling, out_ruling, partner_ruling, short_of_books, take_ruling

LAST_CARDS = Ruling(None, "With fewer than 2 cards left, it depends on whether you can go out.", "keep-two-cards")
_PLENTY = 60
# No meld on the table changes what these rules say.
_WHATEVER_IS_DOWN = ("melding-threes", "red-threes", "taking-the-pile", "blocked-pile", "stalled-pile")


class Case(NamedTuple):
    facts: Facts
    hand: Cards
    top: Card | None = None
    melds: Melds = ()  # those that the reader has shown
    is_frozen: bool = False

    @property
    def rules(self) -> Rules:
        return self.facts.rules

    @property
    def is_seen_open(self) -> bool:
        """Return whether the melds show that the reader has opened. Where each player must, a partner's do not."""
        return bool(self.melds) and not partners_open_too(self.rules)

    def opened(self) -> bool:
        return self.is_seen_open or self.facts.opened()

    def ask_for_melds(self) -> None:
        if not self.melds:
            self.facts.melds(has_wild=not WILDS.isdisjoint((*self.hand, self.top)))


def tap_cards() -> Unknown:
    return Unknown("hand", "Tap the cards you want to lay down.", hint="To take one back, tap it at the top.")


def tap_top() -> Unknown:
    return Unknown("top", "Tap the card on top of the pile.")


def _table(case: Case, *, is_open: bool, when: tuple[int, int] = (1, 0)) -> Round:
    """Return a table at which the reader holds the cards and two more, and nothing else stands in the way."""
    spare = faults.spare_cards((case.top,) if case.top else ())
    you, other = Player(case.hand + spare, (), True), Player(spare, (), True)
    if is_open:
        ours = Team(case.melds or (faults.unseen_meld(1),), score=when[1])
    else:
        waits = case.melds and case.rules.opening_minimum(*when)
        ours = Team(case.melds, score=when[1], unopened=(0,) if waits else ())
    pile = ((case.top,) if case.top else ()) + (("2S",) if case.is_frozen else ()) + spare[:1] * _PLENTY
    phase: Phase = "draw" if case.top else "play"
    return Round(case.rules, when[0], 0, (you, other, other, other), (ours, Team()), spare * _PLENTY, pile, 0, phase)


def _hardest(rules: Rules) -> tuple[int, int]:
    """Return the round and total at which opening takes the most."""
    times = product(rules.distinct_rounds, (0, *rules.minimum_steps))
    return max(times, key=lambda when: rules.opening_minimum(*when))


def _melds_could_matter(ruling: Ruling, rules: Rules) -> bool:
    """Return whether melds that the reader has not shown could change a ruling that was made without them."""
    if not ruling.allowed:
        lacks_cards = ruling.code == "match-needed" or (ruling.code == "pair-needed" and rules.pile_needs_pair)
        return ruling.rule not in _WHATEVER_IS_DOWN and not lacks_cards
    # Naturals that make a meld can join any meld of their rank instead, unless a book stops growing.
    has_wilds = any(not WILDS.isdisjoint(play.cards) for play in ruling.plays)
    return has_wilds or (bool(ruling.plays) and room_in(rules.smallest_book, 1, rules) < 1)


def _is_earned(rules: Rules) -> bool:
    return must_earn(Player((), ("4S",), knee=("4S",) * rules.stack_sizes["knee"]), rules)


def _may_run_out(case: Case) -> bool:
    """Return whether a player might have no stack to pick up. Before opening, that is so only if it must be earned."""
    return _is_earned(case.rules) or case.is_seen_open or bool(case.facts.given.get("opened", 1))


def lay(case: Case) -> Ruling:
    if not case.hand:
        raise tap_cards()
    rules = case.rules
    ruling = lay_ruling(_table(case, is_open=True), case.hand)
    is_settled = not _melds_could_matter(ruling, rules)
    if is_settled and ruling.allowed and not case.is_seen_open and not case.facts.given.get("opened"):
        opening = lay_ruling(_table(case, is_open=False, when=_hardest(rules)), case.hand)
        is_settled = bool(opening.allowed) and "opened" not in case.facts.given
    if not is_settled:
        if case.opened():
            case.ask_for_melds()
        else:
            ruling = _before_opening(case, ruling)
    return LAST_CARDS if ruling.allowed and _may_run_out(case) and not case.facts.keeps_two() else ruling


def _before_opening(case: Case, once_open: Ruling) -> Ruling:
    """Return the ruling for a team that has yet to open. The round is asked for only if the minimum decides it."""
    judge = take_ruling if case.top else lay_ruling
    hardest = judge(_table(case, is_open=False, when=_hardest(case.rules)), case.hand)
    if partners_open_too(case.rules) and _melds_could_matter(hardest, case.rules):
        case.ask_for_melds()
    is_known = ("score" if case.rules.minimum_steps else "round") in case.facts.given
    if is_known or hardest.code == "short-of-opening":
        return judge(_table(case, is_open=False, when=case.facts.round_and_score()), case.hand)
    if hardest.allowed and hardest.plays and case.rules.has_minimum:
        return hardest._replace(reason=f"{hardest.reason} It never takes more.")
    if hardest.allowed or case.top or not case.rules.has_minimum:
        return hardest
    # A remedy that counts points would be true of one round only.
    return hardest._replace(remedy=f"{once_open.remedy}. You also need enough points to open")


def _could_a_book_block(table: Round) -> bool:
    top = table.pile[0]
    book = Meld(RANK[top], (top,) * table.rules.smallest_book, 0)
    return top not in WILDS and bool(pile_obstacle(table._replace(teams=table.teams_with(Team((book,))))))


def pile(case: Case) -> Ruling:
    rules = case.rules
    if not case.top:
        if rules.has_pile:
            raise tap_top()
        return take_ruling(_table(case._replace(top="KS"), is_open=True), ())
    if rules.freeze and not pile_obstacle(_table(case, is_open=True)):
        case = case._replace(is_frozen=case.facts.is_frozen())
    table = _table(case, is_open=True)
    ruling = take_ruling(table, case.hand)
    if not case.hand and not ruling.allowed and not pile_obstacle(table):
        case.facts.hand()
    if not ruling.allowed and not _melds_could_matter(ruling, rules):
        return ruling
    if (short := pile_obstacle(table._replace(pile=table.pile[:1]))) and short.code == "pile-too-short":
        size = case.facts.pile_size(short.facts["needed"])
        if pile_obstacle(shorter := table._replace(pile=table.pile[:size])):
            return take_ruling(shorter, case.hand)._replace(
                reason=f"The pile has fewer than {short.facts['needed']} cards, and you have to pick up that many."
            )
    is_free = not refusal_of(table, Take())
    if not is_free or refusal_of(_table(case, is_open=False), Take()):
        if not case.opened():
            ruling = _before_opening(case, ruling)
        elif _melds_could_matter(ruling, rules):
            case.ask_for_melds()
    if ruling.allowed and _could_a_book_block(table) and (partners_open_too(rules) or case.opened()):
        case.ask_for_melds()
    if ruling.allowed and is_free and not drawn_with_top(1, rules) and case.facts.is_stalled():
        return take_ruling(table._replace(idle_turns=len(table.players)), case.hand)
    return (
        LAST_CARDS if ruling.allowed and ruling.plays and _may_run_out(case) and not case.facts.keeps_two() else ruling
    )


def _with_books(shown: Melds, books: Books, rules: Rules) -> Melds:
    """Return the melds that were shown, and stand-ins for the rest of the books that were counted."""
    size, seen = rules.smallest_book, books_among(shown, rules)
    spare_named = [rank for rank in seen.named if rank not in books.named and rules.bonus_books_are_clean]
    others = [faults.unseen_meld(size)] * (books.clean - seen.clean - len(spare_named))
    others += [faults.unseen_meld(size, 1)] * (books.dirty - seen.dirty)
    others += [Meld(WILD, ("2S",) * size, size)] * (books.wild - seen.wild)
    others += [Meld(rank, (f"{rank}S",) * size, 0) for rank in (Counter(books.named) - Counter(seen.named)).elements()]
    return (*shown, *others) or (faults.unseen_meld(1),)


def _with_partner(table: Round, facts: Facts) -> Round:
    """Return the table with each fact about feet and permission filled in, where the house cares about it."""
    you, other = table.players[:2]

    def seated(state: Round, partner: int) -> Round:
        if partner == NO_PARTNER:
            return state._replace(players=(state.player, other))
        seat = Player(other.hand, other.hand if partner == FOOT_DOWN else (), partner == FOOT_PLAYED)
        return state._replace(players=(state.player, other, seat, other))

    table = table._replace(permission=True)
    if partner_obstacle(seated(table, FOOT_DOWN)):
        table = seated(table, facts.partner())
    fresh = table.with_player(you._replace(has_played_foot=False))
    if not partner_obstacle(table) and partner_obstacle(fresh) and not facts.has_played_foot():
        return fresh
    unasked = table._replace(permission=None)
    return unasked if not partner_obstacle(table) and partner_obstacle(unasked) and not facts.permission() else table


def out(case: Case) -> Ruling:
    rules = case.rules
    number = case.facts.round(rules.books_needed)
    melds = _with_books(case.melds, case.facts.books(number), rules)
    # A foot that is earned by a partner's book can reach a player who has yet to open.
    is_open = not (case.hand and partners_open_too(rules) and _is_earned(rules)) or case.opened()
    when = (number, 0) if is_open else case.facts.round_and_score()
    table = _table(case._replace(melds=melds, top=None), is_open=is_open, when=when).with_hand(case.hand)
    missing = books_lacking(table, melds)
    if any(missing) and not case.hand:
        ruling = short_of_books(missing)
        return ruling._replace(remedy=f"{ruling.remedy}. If your last cards would finish that, tap them in")
    table = _with_partner(table, case.facts)
    if not case.hand:
        ready = "Your team has its books, so you" if any(rules.books_needed(number)) else "You need no books, so you"
        ways = " or ".join({"meld": "a meld", "discard": "a discard"}[way] for way in rules.ways_out)
        reason = f"{ready} go out by playing all of your foot, ending with {ways}. Tap your last cards to check them."
        return partner_ruling(table) or Ruling(True, reason, "going-out")
    ruling = out_ruling(table)
    # A book that the last cards make by themselves could be spoiled by a meld that is already down.
    is_settled = partner_obstacle(table) or ruling.rule in _WHATEVER_IS_DOWN
    if not is_settled and (any(missing) or _melds_could_matter(_without_discard(ruling), rules)):
        case.ask_for_melds()
    return ruling


def _without_discard(ruling: Ruling) -> Ruling:
    return ruling._replace(plays=tuple(play for play in ruling.plays if not play.is_discard))


QUESTIONS = {"lay": lay, "pile": pile, "out": out}
