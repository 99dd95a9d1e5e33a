"""What the players and teams are called, as seen from the first seat."""

from handfoot.engine.state import Round


def seat_name(state: Round, seat: int) -> str:
    seats = len(state.players)
    if seat == 0:
        return "You"
    if state.team_of(seat) == 0:
        return "Partner" if seats == 2 * len(state.teams) else f"Partner {seat // len(state.teams)}"
    if seats == 2:
        return "Opponent"
    return {1: "Left", seats - 1: "Right"}.get(seat, f"Seat {seat + 1}")


def team_name(state: Round, team: int) -> str:
    if len(state.teams) == len(state.players):
        return seat_name(state, team)
    if team == 0:
        return "Your team"
    return "Their team" if len(state.teams) == 2 else f"{seat_name(state, team)}’s team"
