"""Answering the page. Each request carries the setup, its house, and every seat's moves since."""

import json
from functools import lru_cache
from typing import cast

from handfoot.coach.taps import chosen_text
from handfoot.engine.errors import InputError, Refusal
from handfoot.engine.moves import Ask, Move
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.hands.onward import Line, OnwardReply, answer_to, onward, tapped_move
from handfoot.houses import base_of, house_from_text
from handfoot.houses.chosen import chosen_in
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
from handfoot.houses.wire import GameHouse
from handfoot.notation.cards import parse_cards
from handfoot.notation.melds import split_melds
from handfoot.notation.moves import move_text, parse_move
from handfoot.notation.supply import require_colors
from handfoot.position import page, wire
from handfoot.position.dealing import round_of
from handfoot.position.link import link_to, read_link
from handfoot.position.setup import Setup, for_editing, setup_of
from handfoot.practice.hint import hint_for
from handfoot.practice.partner import partners_answer, partners_words
from handfoot.practice.record import is_recordable, position_toml
from handfoot.records.position import color_matters
from handfoot.views.html import Html, tag
from handfoot.views.keypad import kind_of
from handfoot.views.look import Look
from handfoot.views.table import table
from handfoot.wording.seats import seat_name


def _house(request: wire.KeptHouseRequest) -> House:
    kept = request.get("kept")
    return house_from_text(kept["rules"], kept["id"]) if kept else chosen_in(request)


def _kept(house: House) -> GameHouse:
    return {"id": house.id, "name": house.name, "rules": compact_toml(house, base_of(house))}


@lru_cache(maxsize=1)
def _line(setup: str, rules: Rules) -> Line:
    return Line(round_of(json.loads(setup), rules))


def _after(request: wire.PositionRequest, moves: list[str] | None = None) -> Round:
    """Return the round after these moves, or else after the request's."""
    return _line(json.dumps(request["setup"]), _house(request).rules).after(
        request["moves"] if moves is None else moves
    )


def _setup_after(request: wire.PositionRequest, moves: list[str]) -> Setup:
    return setup_of(_after(request, moves)) if moves else request["setup"]


def _with_link(request: wire.PositionRequest, reply: OnwardReply) -> wire.PositionReply:
    linked = cast(wire.PositionReply, reply)
    if "moves" in reply:
        linked["link"] = link_to(_setup_after(request, reply["moves"]), _house(request))
    return linked


def follow(request: wire.PositionLinkRequest) -> wire.OpenedPosition:
    setup, house = read_link(request["code"])
    return {"setup": setup, "kept": _kept(house)}


def find(request: wire.OriginRequest) -> wire.OpenedPosition:
    from handfoot.position.origins import position_at  # it brings the whole course, which is slow to import

    state, house = position_at(request)
    return {"setup": setup_of(state), "kept": _kept(house)}


def read(request: wire.TypedCardsRequest) -> list[list[str]]:
    """Return the typed cards as keys of the keypad: a list for each meld, or else just one."""
    rules, text = _house(request).rules, request["text"]
    lists, doubt = split_melds(text, rules) if request["areMelds"] else ([parse_cards(text)], "")
    if doubt:
        raise InputError(doubt)
    for wanted in lists:
        if color_matters(wanted, rules, is_meld=request["areMelds"], is_left=False):
            require_colors(wanted)
    return [[kind_of(each.candidates[0]) for each in wanted] for wanted in lists]


def check(request: wire.SetupRequest) -> wire.CheckedSetup:
    house, setup, fault = _house(request), request["setup"], None
    try:
        _line(json.dumps(setup), house.rules)
    except InputError as error:
        fault = page.fault_shown(error)
    return {
        "kept": _kept(house),
        "isChosen": house.rules == chosen_in(request).rules,
        "link": link_to(setup, house),
        "layout": page.layout(setup, house.rules),
        "fault": fault,
    }


def show(request: wire.PositionShowRequest) -> wire.PositionReply:
    now = _after(request)
    lead = "You took that move back." if request.get("isUndo") else f"{_house(request).name} rules, round {now.number}."
    if now.is_over or not now.to_move:
        return _with_link(request, onward(request["moves"], now, now, (), lead))
    say = tag("p", lead, " ", tag("b.to-do", f"{seat_name(now, now.to_move)} is up."))
    reply = _with_link(request, {"say": say, "board": table(now, Look(whole=True)), "moves": request["moves"]})
    return reply | {"isWaiting": True}


def chosen(request: wire.PositionCardsRequest) -> str:
    return chosen_text(_after(request), tuple(request["cards"]))


def act(request: wire.PositionTapsRequest) -> wire.PositionReply:
    now = _after(request)
    if request["action"] == "wait":
        return _with_link(request, onward(request["moves"], now, now, (), ""))
    return _made(request, now, partners_answer(now) if request["action"] == "ask" else tapped_move(now, request))


def accept(request: wire.PositionMoveRequest) -> wire.PositionReply:
    """Play the move that the coach has advised."""
    now = _after(request)
    return _made(request, now, parse_move(request["move"]).for_hand(now.player.hand))


def _made(request: wire.PositionRequest, now: Round, move: Move | Html) -> wire.PositionReply:
    reply = answer_to(request["moves"], now, move)
    if isinstance(move, Ask) and "board" in reply:
        reply["say"] = tag("p", partners_words(now, move))
    return _with_link(request, reply)


def hint(request: wire.PositionRequest) -> wire.PositionHint:
    now = _after(request)
    try:
        say, board, move = hint_for(now)
        play(now, parse_move(move).for_hand(now.player.hand))
    except Refusal as refusal:
        # Play never leads to such a table, but a setup can.
        return {"say": tag("p", f"The coach sees no way to finish this turn. {refusal.cause} Tap Edit to change it.")}
    return {"say": say, "board": board, "move": move}


def rulings(request: wire.PositionRequest) -> Html:
    return page.rulings_html(_after(request))


def current(request: wire.PositionRequest) -> Setup:
    return _setup_after(request, request["moves"])


def edit(request: wire.PositionRequest) -> Setup:
    return for_editing(current(request))


def record(request: wire.PositionRequest) -> str:
    """Return the setup and the moves since, or where a record could not replay those, the table as it lies now."""
    start = _after(request, [])
    if not is_recordable(start):
        return position_toml(_after(request), _house(request), ())
    has_asked = start.permission is not None and start.rules.must_ask(len(start.players), len(start.teams))
    asked = [move_text(Ask(bool(start.permission)))] if has_asked else []
    return position_toml(start, _house(request), (*asked, *request["moves"]))


OPERATIONS = (follow, find, read, check, show, chosen, act, accept, hint, rulings, current, edit, record)
