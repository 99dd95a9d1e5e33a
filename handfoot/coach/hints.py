"""Why a move is a good one, as codes and facts that are true of the position and use only what the player can see."""

from collections.abc import Iterator

from handfoot.coach.ending import cards_held, is_in_danger
from handfoot.coach.holding import held_back
from handfoot.coach.player import choose_move, choose_moves, is_worth_taking
from handfoot.coach.reason import Reason, in_words
from handfoot.coach.style import style_for
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.discards import discardable
from handfoot.engine.laying import opening_worth
from handfoot.engine.moves import Ask, Discard, Draw, Lay, Move, Take
from handfoot.engine.pile import cards_taken, pile_obstacle
from handfoot.engine.stacks import next_stack_name
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from

_WORTH_CATCHING = 5


def reason_for(state: Round, move: Move) -> str:
    return in_words(reasons(state, move))


def reasons(state: Round, move: Move) -> Iterator[Reason]:
    match move:
        case Draw():
            yield _why_draw(state)
        case Take(groups):
            yield Reason("take", top=state.top, cards=groups[0].cards, buried=cards_taken(state.pile, state.rules) - 1)
            if groups[1:]:
                yield Reason("lay-as-you-take", lay=(groups[1:], state.team.melds, state.rules))
            if not state.has_opened:
                yield Reason("take-opens", is_for_team=not state.team.melds)
        case Lay():
            yield (reason := _why_lay(state, move))
            yield from _why_go_out(state) if reason.code in ("out", "nearly-out") else _kept_after(state, move)
        case Discard(card):
            yield (reason := _why_discard(state, card))
            if reason.code == "odd-card":
                yield from _why_this_odd_card(state, card)
            yield from held_back(state, card)
        case Ask():
            yield Reason("ask")


def shows_new_cards(before: Round, after: Round) -> bool:
    """Return whether the mover has picked up their next stack."""
    old, new = before.player, after.players[before.to_move]
    return (old.knee, old.foot) != (new.knee, new.foot)


def _why_go_out(state: Round) -> Iterator[Reason]:
    view, ours = view_from(state, state.to_move), state.team_of(state.to_move)
    held = sum(cards_held(view, team) for team in range(len(state.teams)) if team != ours)
    if held >= _WORTH_CATCHING and not state.out:
        yield Reason("catches", held=held).as_extra()


def _kept_after(state: Round, move: Lay) -> Iterator[Reason]:
    """Yield why the last lay of a turn stops where it does. The hint to discard says it again, room or no room."""
    after = play(state, move)
    if shows_new_cards(state, after) or after.is_over or len(after.player.hand) < 2:
        return
    following = choose_move(view_from(after, after.to_move))
    for reason in held_back(after, following.card) if isinstance(following, Discard) else ():
        yield reason.as_extra()


def _is_unloading(state: Round, move: Lay) -> bool:
    """Return whether the lay holds a card that the coach would keep if the round weren't about to end."""
    view = view_from(state, state.to_move)
    if not is_in_danger(view):
        return False
    calm = choose_moves(view, style_for(state.rules)._replace(unloads_in_danger=False))[0]
    anyway = {card for group in calm.groups for card in group.cards} if isinstance(calm, Lay) else set()
    return any(card not in anyway for group in move.groups for card in group.cards)


def _why_this_odd_card(state: Round, card: Card) -> Iterator[Reason]:
    ours, rank = state.team_of(state.to_move), RANK[card]
    melds = (meld for team, side in enumerate(state.teams) if team != ours for meld in side.melds)
    if (gone := sum(len(meld.cards) - meld.wilds for meld in melds if meld.rank == rank)) > 2:
        yield Reason("few-left", gone=gone, rank=rank).as_extra()


def _why_draw(state: Round) -> Reason:
    if refusal := pile_obstacle(state):
        if refusal.code == "pile-too-short":
            return Reason("pile-short", size=refusal.facts["size"], needed=refusal.facts["needed"])
        return Reason("pile-closed", refusal=refusal)
    top = state.pile[0]
    held = sum(RANK[card] == RANK[top] for card in state.player.hand)
    if held < 2 and is_worth_taking(top) and not state.rules.pile_needs_pair:
        return Reason("no-pair", top=top)
    if held < 2:
        return Reason("one-match" if held else "no-match", top=top)
    if not is_worth_taking(top):
        return Reason("poor-top", top=top)
    return Reason("no-meld" if state.has_opened else "no-opening")


def _why_lay(state: Round, move: Lay) -> Reason:
    rules, player, old = state.rules, state.player, state.team.melds
    new = play(state, move).teams[state.team_of(state.to_move)].melds
    lay, stack = (move.groups, old, rules), next_stack_name(player)
    left = len(player.hand) - sum(len(group.cards) for group in move.groups)
    grown = [n for n, meld in enumerate(new) if n >= len(old) or (meld != old[n] and not old[n].is_book(rules))]
    if not player.foot and left < 2:
        return Reason("nearly-out" if left else "out", lay=lay)
    if minimum := state.needed_to_open(state.team):
        return Reason("opens", lay=lay, worth=opening_worth(new, rules, old), minimum=minimum)
    if books := [new[n] for n in grown if new[n].is_book(rules)]:
        return Reason("books", lay=lay, books=books, rules=rules)
    if left < 2:
        return Reason("nearly-next-stack" if left else "next-stack", lay=lay, stack=stack)
    if _is_unloading(state, move):
        return Reason("last-turn" if state.out else "unload", lay=lay)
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
    is_any_barred = not WILDS.union(discardable(hand, state)).issuperset(hand)
    return Reason("smallest-set-allowed" if is_any_barred else "smallest-set", card=card, rank=rank)
