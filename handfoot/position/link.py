"""A position and its house in a web address. Version 1 is set out in docs/maintainers/positions.md, and is frozen."""

import base64
import re
import zlib
from collections.abc import Iterable
from string import ascii_letters
from typing import TypeVar

from handfoot.engine.cards import DECK
from handfoot.engine.errors import UnreadableError
from handfoot.engine.rules import FEWEST_SEATS, MOST_ROUNDS, MOST_SEATS
from handfoot.houses import HOUSE_IDS, base_of, built_in, house_from_text
from handfoot.houses.editions import current_edition
from handfoot.houses.file import short_toml
from handfoot.houses.house import House
from handfoot.houses.link import text_in_link
from handfoot.notation.cards import MOST_CARDS
from handfoot.position.setup import SeatSetup, Setup, SideSetup, Stack, WentOut, seated, very_card
from handfoot.practice.record import is_as_built
from handfoot.records.position import MOST_SCORE, MOST_SEED

LINK_VERSION = 1
_CUT_OFF = "This link is cut off or damaged. Ask for it to be sent again."
_NEWER = "This link was made by a newer version of the site. Reload the page, and try again."
_OWN = "own"
_CARD_AT = dict(zip(f"{ascii_letters}*", DECK, strict=False))
_KINDS = ("AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "QS", "KS", "3H", "JK")
_NAMED_AT = dict(zip("1234567890<=>!?", _KINDS, strict=True)) | {
    sign: very_card(card) for sign, card in _CARD_AT.items()
}
_SIGN_OF = {named: sign for sign, named in _NAMED_AT.items()}
_ANSWERS = {"": None, "y": True, "n": False}
_Choice = TypeVar("_Choice", bound=str)


def link_to(setup: Setup, house: House) -> str:
    """Return the address from the site's root."""
    setup, is_named = seated(setup, house.rules), is_as_built(house)
    out, answer = setup["out"], next(sign for sign, said in _ANSWERS.items() if said is setup["permission"])
    turn = (setup["round"], setup["seed"], setup["toMove"], setup["phase"], answer)
    lines = (
        f"{house.id} {current_edition()}" if is_named else _OWN,
        _joined(" ", (*turn, setup["reshuffles"], setup["idleTurns"], f"{out['seat']}:{out['way']}" if out else "")),
        _joined(" ", map(_stack_text, (setup["stock"], setup["pile"]))),
        _joined(" ", map(_seat_text, setup["players"])),
        _joined(" ", map(_side_text, setup["teams"])),
        "" if is_named else short_toml(house, base_of(house), commented=False),
    )
    data = base64.urlsafe_b64encode(zlib.compress("\n".join(lines).encode(), 9)).decode().rstrip("=")
    return f"referee/table/{f'?rules={house.id}' if is_named else ''}#position={LINK_VERSION}.{data}"


def _joined(mark: str, parts: Iterable[object]) -> str:
    return mark.join(map(str, parts))


def _signs(named: Iterable[str]) -> str:
    return "".join(map(_SIGN_OF.__getitem__, named))


def _stack_text(stack: Stack) -> str:
    size = "" if stack["size"] is None else stack["size"]
    return f"{_signs(stack['cards'])}:{size}:{_signs(map(very_card, stack['hidden']))}"


def _seat_text(seat: SeatSetup) -> str:
    return _joined(",", (*map(_stack_text, (seat["hand"], seat["knee"], seat["foot"])), int(seat["hasPlayedFoot"])))


def _side_text(side: SideSetup) -> str:
    openings = ("f" if side.get("openedFirst") else "") + _joined("", side.get("unopened", ()))
    cuts = f"{side['cuts']}:{openings}" if openings else side["cuts"]
    return _joined(",", (side["score"], cuts, *map(_signs, (side["threes"], *filter(None, side["melds"])))))


def read_link(code: str) -> tuple[Setup, House]:
    """Return what follows `#position=`. The setup is well formed, but may not be one that the house allows."""
    version, _, data = code.partition(".")
    if re.fullmatch(r"[0-9]{1,8}", version) and int(version) > LINK_VERSION:
        raise UnreadableError(_NEWER)
    try:
        _among(version, "1")
        # It is packed as version 1 of a house's link is, and suffers the same in the mail.
        named, turn, middle, players, teams, own = text_in_link(f"1.{data}").split("\n", 5)
        setup = _setup(turn, middle, players, teams)
        house_id, edition = (named, "1") if named == _OWN else named.split(" ")
        _number(edition, 1, 1_000_000)
    except (ValueError, KeyError):
        raise UnreadableError(_CUT_OFF) from None
    if house_id == _OWN:
        return setup, house_from_text(own)
    if house_id not in HOUSE_IDS:
        raise UnreadableError("This link is for rules that this site doesn’t have.")
    if int(edition) > current_edition():
        raise UnreadableError(_NEWER)
    # A correction since the link was made must not change its verdicts.
    rules = house_from_text(f'base = "{house_id}"\nedition = {edition}').rules
    return setup, built_in(house_id)._replace(rules=rules)


def _number(text: str, least: int = 0, most: int = MOST_CARDS) -> int:
    if not least <= int(text) <= most:
        raise ValueError(text)
    return int(text)


def _among(text: str, *choices: _Choice) -> _Choice:
    return choices[[*map(str, choices)].index(text)]


def _named(signs: str) -> list[str]:
    return [_NAMED_AT[sign] for sign in signs]


def _setup(turn: str, middle: str, players: str, teams: str) -> Setup:
    number, seed, to_move, phase, answer, reshuffles, idle_turns, out = turn.split(" ")
    stock, pile = map(_stack, middle.split(" "))
    seats, sides = list(map(_seat, players.split(" "))), list(map(_side, teams.split(" ")))
    if not FEWEST_SEATS <= len(sides) <= len(seats) <= MOST_SEATS or len(middle + players + teams) > 4 * MOST_CARDS:
        raise ValueError(players)
    return {
        "round": _number(number, 1, MOST_ROUNDS),
        "seed": _number(seed, -MOST_SEED, MOST_SEED),
        "seating": (len(seats), len(sides)),
        "toMove": _number(to_move, 0, len(seats) - 1),
        "phase": _among(phase, "draw", "play", "over"),
        "permission": _ANSWERS[answer],
        "out": _went_out(out, len(seats)) if out else None,
        "reshuffles": _number(reshuffles),
        "idleTurns": _number(idle_turns),
        "stock": stock,
        "pile": pile,
        "players": seats,
        "teams": sides,
    }


def _went_out(text: str, seats: int) -> WentOut:
    seat, way = text.split(":")
    return {"seat": _number(seat, 0, seats - 1), "way": _among(way, "meld", "discard")}


def _stack(text: str) -> Stack:
    cards, size, hidden = text.split(":")
    return {"cards": _named(cards), "size": _number(size) if size else None, "hidden": [_CARD_AT[s] for s in hidden]}


def _seat(text: str) -> SeatSetup:
    hand, knee, foot, has_played = text.split(",")
    return {"hand": _stack(hand), "knee": _stack(knee), "foot": _stack(foot), "hasPlayedFoot": has_played == "1"}


def _side(text: str) -> SideSetup:
    score, cuts, threes, *melds = text.split(",")
    cuts, _, openings = cuts.partition(":")
    side: SideSetup = {
        "melds": list(map(_named, melds)),
        "threes": _named(threes),
        "score": _number(score, -MOST_SCORE, MOST_SCORE),
        "cuts": _number(cuts),
    }
    if openings:
        seats = [_number(seat, 0, MOST_SEATS - 1) for seat in openings.removeprefix("f")]
        side |= {"openedFirst": openings.startswith("f"), "unopened": seats}
    return side
