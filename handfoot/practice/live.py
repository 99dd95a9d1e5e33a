"""Answering the practice table. Each request carries the game: its rules, its deal and its moves so far."""

import json

from handfoot.coach.slips import slip_in
from handfoot.coach.taps import Unclear, chosen_text, move_from_taps
from handfoot.engine.errors import Refusal
from handfoot.engine.moves import Ask, Move
from handfoot.files import toml
from handfoot.houses import HOUSE_IDS, house_from_text
from handfoot.houses.chosen import chosen_in
from handfoot.houses.editions import current_edition
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
from handfoot.houses.link import link_to, text_in_link
from handfoot.houses.wire import GameHouse
from handfoot.notation.moves import move_text, parse_move
from handfoot.practice import page, wire
from handfoot.practice.hint import hint_for
from handfoot.practice.looking_back import compared, decision_at
from handfoot.practice.partner import partners_answer, partners_words
from handfoot.practice.record import record_toml, saved_round
from handfoot.practice.table import Table, computer_turn, table_of
from handfoot.practice.watching import round_html, turns_of
from handfoot.views.html import Html, join, tag, with_figures
from handfoot.views.look import Look, what_changed
from handfoot.views.stage import refusal_view
from handfoot.views.table import table
from handfoot.wording.narration import narrate_briefly, narrate_turn
from handfoot.wording.seats import seat_name


def house(request: wire.DealHouseRequest) -> GameHouse:
    """Return what a game keeps of its house: the one in a deal's link, or else the chosen one."""
    link = request.get("link")
    found = house_from_text(text_in_link(link)) if link else chosen_in(request)
    if request.get("edition") and found.id in HOUSE_IDS:
        # A correction since the link was made must not change its cards.
        found = found._replace(rules=house_from_text(f'base = "{found.id}"\nedition = {request["edition"]}').rules)
    return _kept(found)


def _kept(found: House) -> GameHouse:
    return {"id": found.id, "name": found.name, "rules": compact_toml(found)}


def _drawn(now: Table, look: Look, say: Html) -> wire.TableReply:
    state = now.now
    is_yours = state.to_move == 0 and not state.is_over
    return {
        "moves": now.texts,
        "board": table(state, look._replace(whole=True, playable=not state.is_over, waiting=not is_yours)),
        "say": say,
        "turn": "over" if state.is_over else "yours" if is_yours else "others",
        "mayUndo": now.may_undo,
        "mayAsk": state.rules.must_ask(len(state.players), len(state.teams)),
        "mayTake": state.rules.has_pile,
        "totals": page.running_totals(state) if now.is_whole_game else Html(""),
    }


def _your_turn(now: Table) -> wire.TableReply:
    """Return the start of the reader's turn, with all that the others have done since the last one."""
    start = next((n + 1 for n in reversed(range(len(now.moves))) if now.states[n].to_move == 0), 0)
    turns = list(turns_of(now.states[start], now.moves[start:]))
    told = " ".join((narrate_turn if len(turns) == 1 else narrate_briefly)(*turn) for turn in turns)
    prompt = "Your last turn: draw." if now.now.out else "Your turn: draw."
    say = tag("p", with_figures(told), " ", tag("b", prompt))
    return _drawn(now, what_changed(now.states[start], now.now), say)


def _since(earlier: Table, now: Table) -> wire.TableReply:
    if now.now.to_move == 0 and earlier.now.to_move != 0 and not now.now.is_over:
        return _your_turn(now)
    count = len(earlier.moves)
    told = narrate_turn(now.states[count:], now.moves[count:]) if now.moves[count:] else ""
    return _drawn(now, what_changed(earlier.now, now.now), tag("p", with_figures(told)))


def show(request: wire.GameRequest) -> wire.TableReply:
    now = table_of(request["game"])
    state = now.now
    if state.is_over:
        words = "The round is over."
    elif state.to_move:
        words = f"{seat_name(state, state.to_move)} is up."
    elif state.phase == "draw":
        return _your_turn(now)
    else:
        words = "Your turn. Meld if you can, then discard."
    return _drawn(now, Look(), tag("p", words))


def chosen(request: wire.GameCardsRequest) -> str:
    return chosen_text(table_of(request["game"]).now, tuple(request["cards"]))


def _move_in(request: wire.GameTapsRequest | wire.GameMoveRequest, now: Table) -> Move:
    if "move" in request:
        return parse_move(request["move"]).for_hand(now.now.player.hand)
    if request["action"] == "ask":
        return partners_answer(now.now)
    return move_from_taps(now.now, request["action"], tuple(request["cards"]), request.get("place"))


def act(request: wire.GameTapsRequest | wire.GameMoveRequest) -> wire.TableReply | wire.Objection:
    earlier = table_of(request["game"])
    try:
        move = _move_in(request, earlier)
        now = earlier.after(move)
    except Unclear as unclear:
        return {"say": tag("p", str(unclear))}
    except Refusal as refusal:
        return {"say": refusal_view(refusal)}
    if request.get("isCoached") and (slip := slip_in(earlier.now, move, now.now)):
        return {
            "say": tag("p", tag("b.verdict.slip", "Are you sure?"), " ", with_figures(slip)),
            "doubted": move_text(move),
        }
    if isinstance(move, Ask) and earlier.now.to_move == 0:
        return _drawn(now, Look(), tag("p", partners_words(earlier.now, move)))
    return _since(earlier, now)


def others(request: wire.GameRequest) -> wire.TableReply:
    earlier = table_of(request["game"])
    now, is_asking = computer_turn(earlier, request["game"].get("level", ""))
    reply = _since(earlier, now)
    if is_asking:
        question = tag("p", tag("b", f"{seat_name(now.now, now.now.to_move)} asks: “May I go out?”"))
        reply |= {"turn": "asked", "say": join(reply["say"], question)}
    return reply


def hint(request: wire.GameRequest) -> wire.HintReply:
    say, board, move = hint_for(table_of(request["game"]).now)
    return {"say": say, "board": board, "move": move}


def log(request: wire.GameRequest) -> str:
    now = table_of(request["game"])
    return join(tag("li", narrate_turn(*turn)) for turn in turns_of(now.states[0], now.moves))


def ending(request: wire.GameRequest) -> wire.Ending:
    return page.ending(table_of(request["game"]))


def compare(request: wire.RetryRequest) -> wire.Frame | None:
    """Return how a new try at a decision compares, or None until it has been made."""
    game, at = request["game"], request["at"]
    again = decision_at(table_of(game), at)
    first = again and decision_at(table_of(game | {"moves": [*game["moves"][:at], *request["played"]]}), at)
    return compared(first, again) if first and again else None


def share(request: wire.GameRequest) -> wire.SharedRound:
    now = table_of(request["game"])
    record = record_toml(now)
    house_link = link_to(now.house).partition("#")[2] if "house" in toml.parse(record) else ""
    return {"record": record, "houseLink": house_link, "edition": current_edition()}


def watch(request: wire.WatchRequest) -> str:
    """Return a record in the stepper."""
    record = saved_round(request["text"])
    replay = record.replay()
    played = replay.moves[: len(replay.states) - 1]
    stopped = replay.refusal and tag(
        "p.notice", f"This round stops at move {len(replay.moves)}, which isn’t allowed. {replay.refusal}"
    )
    title = tag(
        "p", f"{record.house.name} rules, round {replay.end.number}.", data_game_house=json.dumps(_kept(record.house))
    )
    return join(title, stopped or None, round_html(replay.states[0], list(turns_of(replay.states[0], played))))


OPERATIONS = (house, show, chosen, act, others, hint, log, ending, compare, share, watch)
