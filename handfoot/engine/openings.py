"""Who has opened, in a house where the melds on the table do not show all that matters."""

from collections.abc import Collection

from handfoot.engine.rules import Rules
from handfoot.engine.state import Round, Team


def partners_open_too(rules: Rules) -> bool:
    return rules.each_player_opens and rules.has_partners and rules.has_minimum


def after_opening(state: Round) -> Team:
    """Return the mover's team, marked with what their opening settles."""
    rules, team, seat = state.rules, state.team, state.to_move
    if partners_open_too(rules) and state.needed_to_open(team):
        waiting = team.unopened if team.melds else state.seats_of(state.team_of(seat))
        team = team._replace(unopened=tuple(each for each in waiting if each != seat))
    if rules.first_opening_bonus and not any(each.melds for each in state.teams):
        team = team._replace(opened_first=True)
    return team


def with_openings(state: Round, unopened: Collection[int]) -> Round:
    """Return a table that was set up, marked as play would have left it. The only team with melds opened first."""
    rules, teams = state.rules, []
    is_only_one = sum(bool(team.melds) for team in state.teams) == 1
    for n, team in enumerate(state.teams):
        waits = partners_open_too(rules) and team.melds and rules.opening_minimum(state.number, team.score)
        is_first = rules.first_opening_bonus and team.melds and (team.opened_first or is_only_one)
        seats = tuple(seat for seat in state.seats_of(n) if waits and seat in unopened)
        teams.append(team._replace(opened_first=bool(is_first), unopened=seats))
    return state._replace(teams=tuple(teams))
