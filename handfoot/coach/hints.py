"""Why a move is a good one, in a sentence that is true of the position. It uses only what the player can see."""

from collections.abc import Sequence

from handfoot.engine import pile
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import opening_worth
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.moves import Ask, Discard, Draw, Group, Lay, Move, Take
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.words import cards_phrase, counted, kind_name, listed, points, rank_plural, spelled
from handfoot.wording.pictures import describe


def reason_for(state: Round, move: Move) -> str:
    match move:
        case Draw():
            return f"Draw from the stock: {_why_not_take(state)}."
        case Take(groups):
            top, more = state.pile[0], pile.cards_taken(state.pile, state.rules) - 1
            gain = f", and {counted(more, 'more card')} {'comes' if more == 1 else 'come'} with it" * (more > 0)
            also = f" Meld {_laid(state, groups[1:])} as you take it." if groups[1:] else ""
            opens = " That opens for your team." * (not state.team.melds)
            melds = f"the {kind_name(top)} on top melds with {cards_phrase(groups[0].cards)}"
            return f"Take the pile: {melds}{gain}.{also}{opens}"
        case Lay():
            return _why_lay(state, move)
        case Discard(card):
            return f"Discard the {kind_name(card)}: {_why_discard(state, card)}.{_why_keep_wild(state, card)}"
        case Ask():
            return "Ask your partner: you can go out now, if they agree."


def _why_not_take(state: Round) -> str:
    try:
        pile.check_available(state)
    except Refusal as refusal:
        cause = refusal.message.partition(". ")[0].rpartition(": ")[2]
        cause = cause.replace("You must take", "A take must be").replace("takes the pile", "takes the pile here")
        return cause[0].lower() + cause[1:]
    top = state.pile[0]
    held = sum(RANK[card] == RANK[top] for card in state.player.hand)
    if held < 2:
        return f"the {kind_name(top)} on the pile matches {'only one card' if held else 'nothing'} in your hand"
    if RANK[top] == "3" or top in WILDS:
        return f"a {kind_name(top)} is not worth taking the pile for"
    if not state.team.melds:
        return "your cards make no good opening with the top of the pile"
    return "taking the pile would leave you more cards to get rid of"


def _name(meld: Meld) -> str:
    return "wilds" if meld.rank == WILD else rank_plural(meld.rank)


def _laid(state: Round, groups: Sequence[Group]) -> str:
    """The cards of a lay, saying where each wild goes."""

    def phrase(group: Group) -> str:
        wilds = [card for card in group.cards if card in WILDS]
        naturals = [card for card in group.cards if card not in WILDS]
        if naturals:
            return cards_phrase(naturals) + (f" with {cards_phrase(wilds)}" if wilds else "")
        if group.target is None or group.target.place is None:
            return f"{cards_phrase(wilds)} as a wild meld"
        return f"{cards_phrase(wilds)} on your {_name(state.team.melds[group.target.place])}"

    laid = [phrase(group) for group in groups]
    return "; ".join(laid) if any(" and " in each or " with " in each for each in laid) else listed(laid)


def _why_lay(state: Round, move: Lay) -> str:
    after, rules = play(state, move), state.rules
    team = after.teams[state.team_of(state.to_move)]
    old = state.team.melds
    books = [
        describe(meld, rules)
        for n, meld in enumerate(team.melds)
        if meld.is_book(rules) and not (n < len(old) and old[n].is_book(rules))
    ]
    left = len(state.player.hand) - sum(len(group.cards) for group in move.groups)
    stack = "knee" if state.player.knee else "foot"
    growing = [meld for n, meld in enumerate(team.melds) if old[n : n + 1] != (meld,) and not meld.is_book(rules)]
    if not state.player.foot and left < 2:
        why = "then discard your last card, and you are out" if left else "that takes you out"
    elif not old and (minimum := rules.opening_minimum(state.number, state.team.score)):
        why = f"they come to {opening_worth(team.melds, rules)}, and you need {minimum} to open"
    elif books:
        why = f"that makes {listed(books)}"
    elif left < 2:
        why = f"then one discard takes you into your {stack}" if left else f"that takes you into your {stack}"
    elif growing:
        best = max(growing, key=lambda meld: len(meld.cards))
        why = f"your {_name(best)} will be {spelled(rules.book_size - len(best.cards), 'card')} from a book"
    else:
        goal = f"your {stack}" if state.player.foot else "going out"
        why = f"a finished book can still take cards, and each one played brings you nearer {goal}"
    return f"Meld {_laid(state, move.groups)}: {why}."


def _why_discard(state: Round, card: Card) -> str:
    hand, rules, rank = state.player.hand, state.rules, RANK[card]
    if len(hand) == 1:
        return "it is your last card"
    if rank == "3" and rules.cost[card] > min(rules.card_values):
        return f"it costs {points(rules.cost[card])} if you are caught with it"
    if rank == "3" and card not in rules.meldable_threes:
        return "it can never be melded"
    if card in WILDS:
        return "you hold nothing but wilds"
    held = sum(RANK[each] == rank for each in hand)
    if held == 1 and all(meld.rank != rank for meld in state.team.melds):
        return "it matches nothing in your hand or your team’s melds"
    if held == 1:
        return f"something has to go, and it is your only {kind_name(card)}"
    if rank == "3":
        return "threes are the hardest cards to make use of"
    return f"you hold no odd card, and no set smaller than your {rank_plural(rank)}"


def _why_keep_wild(state: Round, discard: Card) -> str:
    wild = next((card for card in state.player.hand if card in WILDS), None)
    if wild is None or discard in WILDS:
        return ""
    for meld in state.team.melds:
        if meld.kind == "clean" and 0 < (short := state.rules.book_size - len(meld.cards)) <= 2:
            return (
                f" Keep the {kind_name(wild)} off your {rank_plural(meld.rank)}: "
                f"they are {spelled(short, 'card')} from a clean book."
            )
    return f" Keep the {kind_name(wild)}: a wild can finish a book."
