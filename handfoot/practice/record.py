"""A practice round as a record."""

from handfoot.engine.errors import UnreadableError
from handfoot.files.toml import parse, written
from handfoot.houses import HOUSE_IDS, built_in
from handfoot.houses.file import compact_toml
from handfoot.practice.table import Table
from handfoot.records.record import FORMAT_VERSION, Record, read_record

_SIGNS_OF_A_ROUND = ("moves", "players", "seed", "stock", "rules", "house")


def saved_round(text: str) -> Record:
    """Return the record in a file that a player chose, who may well have chosen the wrong one."""
    try:
        keys = set(parse(text))
    except UnreadableError:
        keys = set()
    if keys.isdisjoint(_SIGNS_OF_A_ROUND):
        raise UnreadableError("It’s damaged, or isn’t a saved round. Choose a file made with “Download this round.”")
    return read_record(text)


def record_toml(table: Table) -> str:
    """Return the round as a record. Every card is named, so that it does not depend on how this release deals."""
    start, house = table.states[0], table.house
    is_as_built = house.id in HOUSE_IDS and built_in(house.id).rules == house.rules
    head = {
        "version": FORMAT_VERSION,
        **({"rules": house.id} if is_as_built else {"house": compact_toml(house)}),
        **{"round": start.number, "seed": start.seed, "seats": len(start.players), "to_move": start.to_move + 1},
        **{"stock": " ".join(start.stock), "pile": " ".join(start.pile)},
    }
    lines = ["# A round of Hand and Foot", *(f"{key} = {written(value)}" for key, value in head.items())]
    lines += ["moves = [", *(f"  {written(text)}," for text in table.texts), "]"]
    for player in start.players:
        stacks = {"hand": player.hand, "knee": player.knee, "foot": player.foot}
        lines += ["", "[[players]]", *(f"{key} = {written(' '.join(cards))}" for key, cards in stacks.items() if cards)]
    for team in start.teams:
        lines += ["", "[[teams]]", f"score = {team.score}", f"exact_cuts = {team.exact_cuts}"]
    return "\n".join(lines) + "\n"
