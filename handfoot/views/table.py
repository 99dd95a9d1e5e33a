"""The card table: the one renderer behind examples, exercises and play. The reader sits in the first seat."""

from collections import Counter
from math import ceil

from handfoot.engine.cards import RANK, Cards, in_order
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.engine.state import Player, Round
from handfoot.views import cards
from handfoot.views.count import counting_table
from handfoot.views.html import Html, classes_if, tag
from handfoot.views.look import Look, target
from handfoot.views.side import MOST_ROOMY_SIDES, rows_of, side
from handfoot.wording.seats import seat_name
from handfoot.wording.words import counted

# What a phone has room for. Past this the other side is made brief, and then the reader's own is packed.
_ROOMY_ROWS = 3
_CARDS_A_ROW = 9
_SPOTS = {"stock": "Draw pile", "pile": "Discard pile", "knee": "Knee", "foot": "Foot"}
_PROMPTS = {"draw": ": start your turn", "play": ": meld or discard", "over": ""}


def table(state: Round, look: Look) -> Html:
    if state.is_over and not look.whole:
        return counting_table(state, 0, look)
    ours, *theirs = (rows_of(state, n, look) for n in range(len(state.teams)))
    yours = ours + max(1, ceil(len(state.players[0].hand) / _CARDS_A_ROW))
    is_packed = yours > _ROOMY_ROWS or len(state.players) > USUAL_SEATS or len(theirs) > 1
    is_brief = is_packed or yours + sum(theirs) > _ROOMY_ROWS
    return tag(
        "div.table" + classes_if(brief=is_brief, packed=is_packed, many_sides=len(state.teams) > MOST_ROOMY_SIDES),
        tag("ul.seats", (_seat(state, n, look) for n in range(1, len(state.players))), aria_label="Other players"),
        tag("div.other-sides", (side(state, n, look) for n in range(1, len(state.teams)))),
        _middle(state, look),
        side(state, 0, look),
        _hand(state, look),
        # Left and Right take the ends of a large table, and the rest sit across it.
        style=f"--across: {len(state.players) - 3}" if len(state.players) > USUAL_SEATS else None,
    )


def _marks(zone: str, look: Look) -> str:
    return classes_if(lit=zone in look.lit_zones, new=zone in look.new_zones)


def _holding(player: Player) -> str:
    held = len(player.hand)
    if player.foot:
        return f"{held} + knee, foot" if player.knee else f"{counted(held, 'card')} + foot"
    return f"{held} in the foot" if held else "went out"


def _seat(state: Round, n: int, look: Look) -> Html:
    player, last = state.players[n], len(state.players) - 1
    is_up = n == state.to_move and not state.is_over
    return tag(
        "li.seat" + classes_if(left=n == 1 < last, right=n == last > 1, to_move=is_up) + _marks(f"seat-{n}", look),
        tag("span.backs" + classes_if(empty=not player.hand, with_foot=player.foot), aria_hidden="true"),
        tag("b", seat_name(state, n), tag("span.unseen", ", playing now") if is_up else None),
        tag("span", _holding(player)),
        tag("span.open-hand", map(cards.picture, in_order(player.hand))) if look.open_hands else None,
        data_zone=f"seat-{n}",
    )


def _spot(zone: str, stack: Cards, look: Look, action: str = "", name: str = "") -> Html:
    """Return the stock, the pile or the reader's foot. Only the pile is face up."""
    is_face_up = zone == "pile" and bool(stack)
    top = cards.face(stack[0]) if is_face_up else cards.BACK if stack else cards.SPACE
    on_top = f", {cards.spoken(stack[0])} on top" if is_face_up else ""
    return target(
        ".spot" + _marks(zone, look),
        look,
        action,
        tag("span.stack", top) if len(stack) > 1 else top,
        tag("span.caption", tag("b", name or _SPOTS[zone]), " ", str(len(stack))),
        aria_label=f"{name or _SPOTS[zone]} {counted(len(stack), 'card')}{on_top}",
        data_zone=zone,
        data_size=len(stack),
    )


def _middle(state: Round, look: Look) -> Html:
    has_knee = state.rules.stack_sizes["knee"]
    return tag(
        "div.middle" + classes_if(with_knee=has_knee),
        _spot("stock", state.stock, look, "draw"),
        _spot(
            "pile",
            state.pile,
            look,
            "take" if state.phase == "draw" else "discard",
            "Frozen" if state.is_frozen else "",
        ),
        _spot("knee", state.players[0].knee, look) if has_knee else None,
        _spot("foot", state.players[0].foot, look),
    )


def _hand(state: Round, look: Look) -> Html:
    player, to_light, arrived = state.players[0], Counter(look.lit_cards), Counter(look.new_cards)
    by_rank: dict[str, list[Html]] = {}
    for card in in_order(player.hand):
        marks = to_light[card] > 0, arrived[card] > 0
        drawn = cards.button(card, *marks, look.waiting) if look.playable else cards.picture(card, *marks)
        by_rank.setdefault(RANK[card], []).append(drawn)
        to_light[card] -= 1
        arrived[card] -= 1
    held, name = len(player.hand), "Your hand" if player.foot else "Your foot"
    return tag(
        "div.yours",
        tag(
            "div.hand"
            + classes_if(in_rows=held >= _CARDS_A_ROW, crowded=held > 2 * _CARDS_A_ROW)
            + _marks("hand", look),
            (tag("span.rank", alike, data_rank=rank) for rank, alike in by_rank.items()),
            data_zone="seat-0",
        ),
        tag(
            "p.label",
            tag("span", tag("b", name), f" ({held})", _PROMPTS[state.phase] if state.to_move == 0 else ""),
            tag("span.round", _round(state)),
        ),
        role="group",
        aria_label=name,
    )


def _round(state: Round) -> Html:
    """Return the round, or its opening minimum once the team's own line no longer gives that."""
    team = state.teams[0]
    minimum = state.rules.opening_minimum(state.number, team.score)
    if team.melds and minimum and 0 not in team.unopened:
        return tag("span.met", f"{minimum} to open", tag("span.unseen", ": done"))
    return tag("span", f"Round {state.number}")


def actions(rules: Rules) -> Html:
    """Return the move buttons. Every move is always offered, so that a wrong one can be tried."""
    labels = {"draw": "Draw", "take": "Take pile", "meld": "Meld", "discard": "Discard"}
    buttons = (
        tag("button.button", label, type="button", data_action=action)
        for action, label in labels.items()
        if action != "take" or rules.has_pile
    )
    return tag("div.buttons.actions", buttons)
