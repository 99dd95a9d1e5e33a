"""A lesson's position, written briefly, as a round."""

from handfoot.engine.melds import books_among
from handfoot.engine.rules import Rules
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import GoingOut, Player, Round
from handfoot.files.tables import typed_at
from handfoot.files.toml import Table
from handfoot.lessons.facts import applies, fill, lesson_table
from handfoot.records.position import build_position

POSITION_KEYS = (
    *("hand", "knee", "foot", "new_to_foot", "unasked", "partner", "partner_foot", "ours", "theirs"),
    *("stock", "pile", "drawn", "round", "score", "red_threes", "exact_cuts", "left", "out"),
)
# Nothing that a lesson melds, and no red three, unless the lesson asks for it.
_QUIET_STOCK = "6C 10S 5H 7D 4S 9C JH 5C 7S 4D 6H 10D 9D JS"


def lesson_position(table: Table, rules: Rules) -> Round:
    """Return the round that a step or exercise sets out. One with `left` is finished."""
    given: Table = {
        key: fill(value, rules) if isinstance(value, str) else value
        for key, value in table.items()
        if key in POSITION_KEYS
    }
    is_finished = "left" in given
    you = {"hand": given.get("hand", ""), "has_played_foot": not given.get("new_to_foot")}
    partner = {"hand": given.get("partner", "4D 7C 9D"), "foot": given.get("partner_foot", "")}
    seats, sides = lesson_table(rules)
    if is_finished:
        # Leftovers are a partner's. A lone player has them only if somebody else went out.
        is_caught = seats == sides and "out" not in given
        you, partner = {"hand": given["left"] if is_caught else "", "foot": ""}, {"hand": given["left"], "foot": ""}
    elif "foot" in given:
        you |= {"foot": given["foot"], "knee": ""}
    if "knee" in given:
        you["knee"] = given["knee"]
    if "hand" not in given and not is_finished:
        del you["hand"]
    ours: Table = {key: given[key] for key in ("score", "exact_cuts") if key in given}
    ours |= {
        "melds": _melds(given, "ours"),
        "red_threes": given.get("red_threes", 0) if "3H" in rules.laid_aside else 0,
    }
    players: list[Table] = [you, *({} for _ in range(1, seats))]
    if you.get("foot") == "" or "partner" in given:
        for seat in range(sides, seats, sides):
            players[seat] = partner if seat == sides else {"hand": "" if is_finished else "4H 6S 9S", "foot": ""}
    state = build_position(
        {
            "seats": seats,
            "players": players,
            "teams": [ours, {"melds": _melds(given, "theirs")}],
            "stock": f"{given.get('stock', '')}, {_QUIET_STOCK}",
            "pile": given.get("pile", "7S"),
            **{key: given[key] for key in ("round", "drawn") if key in given},
        },
        rules,
    )
    if rules.must_ask(seats, sides) and not (given.get("unasked") and applies("must_agree", rules)):
        state = state._replace(permission=True)
    if given.keys().isdisjoint(("knee", "foot")):
        state = _with_stack_earned(state)
    if not is_finished:
        return state
    return state._replace(phase="over", out=GoingOut(0, given["out"]) if "out" in given else None)


def _with_stack_earned(state: Round) -> Round:
    """Return the round with the next stack earned and played, if the reader's team has a book."""
    player = state.player
    if not (must_earn(player, state.rules) and books_among(state.team.melds, state.rules).total):
        return state
    return state.with_player(player._replace(knee=()) if player.knee else Player(player.hand, (), True))


def _melds(given: Table, key: str) -> list[str]:
    return [meld for meld in typed_at(given, key, "").split(";") if meld.strip()]
