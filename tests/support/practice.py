"""Practice games, played through the same requests as the page makes."""

import json

from handfoot.bridge import handle
from handfoot.houses.file import compact_toml
from handfoot.notation.moves import move_text
from tests.support.computer_play import careless_round


def new_game(house, **changes):
    kept = {"id": house.id, "name": house.name, "rules": compact_toml(house)}
    seats = min(house.rules.table_sizes, key=lambda size: abs(size - 4))
    usual = {"seed": 1, "seats": seats, "round": 1, "scores": [], "level": "strong", "isWholeGame": False, "moves": []}
    return {"house": kept, **usual, **changes}


def ask(op, game=None, **more):
    reply = json.loads(handle(json.dumps({"op": f"practice-{op}", "game": game, **more})))
    return reply.get("answer", reply)


def following_hints(game):
    """The game and the page's reply after each step, to the end of the round."""
    reply = ask("show", game)
    while reply["turn"] != "over":
        if reply["turn"] == "others":
            reply = ask("others", game)
        else:
            reply = ask("act", game, move="ask yes" if reply["turn"] == "asked" else ask("hint", game)["move"])
        game = game | {"moves": reply["moves"]}
        yield game, reply


def finished(game):
    return list(following_hints(game))[-1][0]


def careless_game(house, seed, **changes):
    """A finished round in which the reader made some mistakes."""
    return new_game(house, seed=seed, moves=list(map(move_text, careless_round(house.rules, seed)[1])), **changes)
