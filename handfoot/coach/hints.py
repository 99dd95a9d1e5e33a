"""Why a move is a good one, in a sentence that is true of the position. It uses only what the player can see."""

from handfoot.engine import pile
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import opening_worth
from handfoot.engine.moves import Ask, Discard, Draw, Lay, Move, Take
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
            opens = " That opens for your team." * (not state.team.melds)
            return (
                f"Take the pile: the {kind_name(top)} on top melds with {cards_phrase(groups[0].cards)}{gain}.{opens}"
            )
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
        cause = refusal.message.partition(". ")[0]
        return cause[0].lower() + cause[1:]
    top = state.pile[0]
    held = sum(RANK[card] == RANK[top] for card in state.player.hand)
    if held < 2:
        return f"the {kind_name(top)} on the pile matches {'only one card' if held else 'nothing'} in your hand"
    if RANK[top] == "3" or top in WILDS:
        return f"a {kind_name(top)} is not worth taking the pile for"
    return (
        "your team has yet to open, and is better off waiting"
        if not state.team.melds
        else "the pile would slow you down just now"
    )


def _why_lay(state: Round, move: Lay) -> str:
    after, rules = play(state, move), state.rules
    team, player = after.teams[state.team_of(state.to_move)], after.players[state.to_move]
    laid = [cards_phrase(group.cards) for group in move.groups]
    cards = "; ".join(laid) if len(laid) > 1 and any(" and " in each for each in laid) else listed(laid)
    old = state.team.melds
    books = [
        describe(meld, rules)
        for n, meld in enumerate(team.melds)
        if meld.is_book(rules) and not (n < len(old) and old[n].is_book(rules))
    ]
    left = len(state.player.hand) - sum(len(group.cards) for group in move.groups)
    stack = "knee" if state.player.knee else "foot"
    if not player.foot and not state.player.foot and left < 2:
        why = "then discard your last card, and you are out" if left else "that takes you out"
    elif not old and (minimum := rules.opening_minimum(state.number, state.team.score)):
        why = f"they come to {opening_worth(team.melds, rules)}, and you need {minimum} to open"
    elif books:
        why = f"that makes {listed(books)}"
    elif left < 2:
        why = f"then one discard takes you into your {stack}" if left else f"that takes you into your {stack}"
    else:
        why = "cards on the table count for you, and cards in your hand against you"
    return f"Meld {cards}: {why}."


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
    return f"you have no better card to spare, though you hold {spelled(held)} of that rank"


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
    return f" Keep the {kind_name(wild)} for closing a book."
