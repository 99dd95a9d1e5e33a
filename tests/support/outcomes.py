"""What happens under a house, for tables of cases. Each outcome is a function of the house."""

from handfoot import Refusal, new_game
from handfoot.engine.cards import RANK
from handfoot.engine.game import winners_of
from tests.support.positions import after, position, record

PILE = "7H 4S 6D 8C JH QD 4H 6S 10C"
ONE_EACH = ["7 kings", "6 eights 1 joker"]
TWO_EACH = [*ONE_EACH, "7 queens", "6 nines 1 joker"]
SPECIAL = ["7 deuces", "7 sevens"]


def played(*moves, **table):
    """The size of the first hand after the moves, "over", or the rule that refuses a move."""

    def outcome(house):
        usual = {"stock": "4D 6C 8D JD", "melds": ["4 aces"], "hand": "9C 5D"}
        try:
            state = after(position(house.rules, **usual | table), *moves)
        except Refusal as refusal:
            return refusal.rule
        return "over" if state.is_over else len(state.players[0].hand)

    return outcome


def laid(cards, to="", **table):
    return played(f"meld {cards} {to}", hand=f"{cards}, 9C 5D", drawn=True, **table)


def taken(move="take 7S 7D", **table):
    return played(move, **{"hand": "7S 7D 9C 5D", "pile": PILE} | table)


def in_foot(*moves, melds, hand="AS AH AD", partner=""):
    return played(*moves, hand=hand, foot="", melds=melds, drawn=True, others=[{}, {"foot": partner}])


def scored(**team):
    return lambda house: record(teams=[team])._replace(house=house).score()[0].total


def dealt(see, players=4):
    return lambda house: see(new_game(house.rules, players=players).round)


def turned_up(*ranks):
    return lambda house: any(RANK[new_game(house.rules, seed=n).round.pile[0]] in ranks for n in range(40))


def on_an_empty_stock(house):
    return after(position(house.rules, pile=PILE)._replace(stock=()), "draw").is_over


def won(total, rounds):
    return lambda house: bool(winners_of(house.rules, (total, 0), rounds, False))


def stacks(state):
    return len(state.player.hand), len(state.player.knee), len(state.player.foot)


OUT = "meld AS AH AD"
CLOSING = {"hand": "KS 9C 5D", "melds": ["6 kings"], "drawn": True}
