"""A practice round, or any other position, as a record."""

from collections.abc import Iterable, Mapping

from handfoot.engine.cards import BLACK_THREES, RED_THREES, count_in
from handfoot.engine.errors import UnreadableError
from handfoot.engine.rules import Rules
from handfoot.engine.state import Player, Round, Team
from handfoot.files.toml import parse, written
from handfoot.houses import HOUSE_IDS, built_in
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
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
        raise UnreadableError("It’s damaged, or isn’t a round. Choose a file made with “Download this round.”")
    return read_record(text)


def is_as_built(house: House) -> bool:
    """Return whether the house's id is enough to name its rules."""
    return house.id in HOUSE_IDS and built_in(house.id).rules == house.rules


def has_every_card(state: Round) -> bool:
    """Return whether all of the decks' cards are somewhere. A lesson may leave some out."""
    held = [cards for player in state.players for cards in (player.hand, player.knee, player.foot)]
    laid = [cards for team in state.teams for cards in (team.laid_threes, *(meld.cards for meld in team.melds))]
    return sum(map(len, (state.stock, state.pile, *held, *laid))) == len(state.rules.all_cards(len(state.players)))


def is_recordable(state: Round) -> bool:
    """Return whether a record can start here and play on alike. It cannot tell of a reshuffle, or of going out."""
    return has_every_card(state) and not (state.reshuffles or state.out or state.is_over)


def record_toml(table: Table) -> str:
    return position_toml(table.states[0], table.house, table.texts)


def position_toml(start: Round, house: House, moves: Iterable[str]) -> str:
    """Return a record. Every card is named, so that it does not depend on how this release deals."""
    head = {
        "version": FORMAT_VERSION,
        **({"rules": house.id} if is_as_built(house) else {"house": compact_toml(house)}),
        **{"round": start.number, "seed": start.seed, "seats": len(start.players), "sides": len(start.teams)},
        **{"to_move": start.to_move + 1, "drawn": start.phase == "play"},
        **{"stock": " ".join(start.stock), "pile": " ".join(start.pile)},
    }
    lines = ["# A round of Hand and Foot", *_settings(head)]
    lines += ["moves = [", *(f"  {written(text)}," for text in moves), "]"]
    for seat, player in enumerate(start.players):
        unopened = {"has_opened": False} if seat in start.teams[start.team_of(seat)].unopened else {}
        lines += ["", "[[players]]", *_settings(_player_keys(player, start.rules) | unopened)]
    for team in start.teams:
        lines += ["", "[[teams]]", *_settings(_team_keys(team))]
    return "\n".join(lines) + "\n"


def _settings(values: Mapping[str, object]) -> list[str]:
    return [f"{key} = {written(value)}" for key, value in values.items()]


def _player_keys(player: Player, rules: Rules) -> dict[str, object]:
    stacks = {"hand": player.hand, "knee": player.knee, "foot": player.foot}
    keys: dict[str, object] = {key: " ".join(cards) for key, cards in stacks.items() if rules.stack_sizes[key]}
    return keys if player.foot else keys | {"has_played_foot": player.has_played_foot}


def _team_keys(team: Team) -> dict[str, object]:
    laid = {
        "melds": [" ".join(meld.cards) for meld in team.melds],
        "red_threes": count_in(team.laid_threes, RED_THREES),
        "black_threes": count_in(team.laid_threes, BLACK_THREES),
        "opened_first": team.opened_first,
        "score_lines": dict(team.own_lines),
    }
    return {"score": team.score, "exact_cuts": team.exact_cuts} | {key: each for key, each in laid.items() if each}
