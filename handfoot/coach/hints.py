"""Why a move is a good one, as codes and facts that are true of the position and use only what the player can see."""

from collections.abc import Iterator
from typing import Any

from handfoot.coach.player import is_worth_taking, would_set_back
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.discards import discardable
from handfoot.engine.laying import opening_worth
from handfoot.engine.melds import wild_can_finish_book
from handfoot.engine.moves import Ask, Discard, Draw, Lay, Move, Take
from handfoot.engine.pile import cards_taken, pile_obstacle
from handfoot.engine.stacks import next_stack_name
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.wording.hints import HINTS


class Reason:
    def __init__(self, code: str, **facts: Any) -> None:
        self.code, self.facts = code, facts


def reason_for(state: Round, move: Move) -> str:
    return " ".join(HINTS[reason.code](**reason.facts) for reason in reasons(state, move))


def reasons(state: Round, move: Move) -> Iterator[Reason]:
    match move:
        case Draw():
            yield _why_draw(state)
        case Take(groups):
            yield Reason("take", top=state.top, cards=groups[0].cards, buried=cards_taken(state.pile, state.rules) - 1)
            if groups[1:]:
                yield Reason("lay-as-you-take", lay=(groups[1:], state.team.melds, state.rules))
            if not state.team.melds:
                yield Reason("take-opens")
        case Lay():
            yield _why_lay(state, move)
        case Discard(card):
            yield _why_discard(state, card)
            wild = next((each for each in state.player.hand if each in WILDS), None)
            if wild and card not in WILDS and wild_can_finish_book(state.rules):
                yield _why_keep(state, wild)
        case Ask():
            yield Reason("ask")


def _why_draw(state: Round) -> Reason:
    if refusal := pile_obstacle(state):
        if refusal.code == "pile-too-short":
            return Reason("pile-short", size=refusal.facts["size"], needed=refusal.facts["needed"])
        return Reason("pile-closed", refusal=refusal)
    top, hand, buried = state.pile[0], state.player.hand, cards_taken(state.pile, state.rules) - 1
    held = sum(RANK[card] == RANK[top] for card in hand)
    if held < 2:
        return Reason("one-match" if held else "no-match", top=top)
    if not is_worth_taking(top):
        return Reason("poor-top", top=top)
    if would_set_back(len(hand), buried):
        return Reason("set-back", buried=buried)
    return Reason("no-meld" if state.team.melds else "no-opening")


def _why_lay(state: Round, move: Lay) -> Reason:
    rules, player, old = state.rules, state.player, state.team.melds
    new = play(state, move).teams[state.team_of(state.to_move)].melds
    lay, stack = (move.groups, old, rules), next_stack_name(player)
    left = len(player.hand) - sum(len(group.cards) for group in move.groups)
    grown = [n for n, meld in enumerate(new) if n >= len(old) or (meld != old[n] and not old[n].is_book(rules))]
    if not player.foot and left < 2:
        return Reason("nearly-out" if left else "out", lay=lay)
    if minimum := state.needed_to_open(state.team):
        return Reason("opens", lay=lay, worth=opening_worth(new, rules), minimum=minimum)
    if books := [new[n] for n in grown if new[n].is_book(rules)]:
        return Reason("books", lay=lay, books=books, rules=rules)
    if left < 2:
        return Reason("nearly-next-stack" if left else "next-stack", lay=lay, stack=stack)
    if grown:
        place = max(grown, key=lambda n: len(new[n].cards))
        short = rules.short_of_book(len(new[place].cards))
        return Reason("grows", lay=lay, place=place, melds=new, rules=rules, short=short)
    return Reason("nearer-stack", lay=lay, stack=stack) if player.foot else Reason("nearer-out", lay=lay)


def _why_discard(state: Round, card: Card) -> Reason:
    hand, rules, rank = state.player.hand, state.rules, RANK[card]
    if len(hand) == 1:
        return Reason("last-card", card=card)
    if rank == "3" and any(rules.cost[card] > rules.cost[each] for each in rules.deck if RANK[each] != "3"):
        return Reason("costly", card=card, cost=rules.cost[card])
    if rank == "3" and card not in rules.meldable_threes:
        return Reason("never-melds", card=card)
    if card in WILDS:
        return Reason("only-wilds" if WILDS.issuperset(hand) else "only-wilds-allowed", card=card)
    if sum(RANK[each] == rank for each in hand) == 1:
        return Reason("only-one" if any(meld.rank == rank for meld in state.team.melds) else "odd-card", card=card)
    if rank == "3":
        return Reason("three", card=card)
    is_any_barred = not WILDS.union(discardable(hand, rules)).issuperset(hand)
    return Reason("smallest-set-allowed" if is_any_barred else "smallest-set", card=card, rank=rank)


def _why_keep(state: Round, wild: Card) -> Reason:
    for meld in state.team.melds:
        short = state.rules.short_of_book(len(meld.cards))
        if meld.kind == "clean" and short in (1, 2):
            return Reason("keep-clean", wild=wild, rank=meld.rank, short=short)
    return Reason("keep-wild", wild=wild)
