"""Tables as the reader sets them up, and the page's requests about them."""

import json

from handfoot.bridge import handle
from handfoot.position.setup import blank_seat, blank_setup, blank_side


def keys(text):
    """The keypad's kinds for ranks such as "K K 2 JK". A red 3 is "3H"."""
    return [word if word in ("JK", "3H") else f"{word}S" for word in text.split()]


def set_up(hand="", ours=(), theirs=(), top="", *, in_foot=False, **changes):
    setup = blank_setup() | {"players": [blank_seat() for _ in range(4)], "teams": [blank_side(), blank_side()]}
    setup["players"][0]["hand"]["cards"], setup["pile"]["cards"] = keys(hand), keys(top)
    for team, melds in zip(setup["teams"], (ours, theirs), strict=True):
        team["melds"] = list(map(keys, melds))
    for seat in (0, 2) if in_foot else ():
        setup["players"][seat]["foot"]["size"], setup["players"][seat]["hasPlayedFoot"] = 0, True
    return setup | changes


def ask(op, house="reconciled", **request):
    reply = json.loads(handle(json.dumps({"op": f"position-{op}", "house": house, "moves": [], **request})))
    return reply.get("answer", reply)


def code_in(link):
    return link.partition("#position=")[2]
