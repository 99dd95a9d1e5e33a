"""What the players and teams are called, as seen from the first seat."""

from handfoot.engine.state import Round


def seat_name(state: Round, seat: int) -> str:
    seats = len(state.players)
    if seat == 0:
        return "You"
    if seats == 2:
        return "Opponent"
    is_across, side = 2 * seat == seats, "left" if 2 * seat < seats else "right"
    if state.team_of(seat) == 0:
        if len(state.seats_of(0)) == 2:
            return "Partner"
        return "Partner across" if is_across else f"{side.title()} partner"
    if is_across:
        return "Across"
    return {1: side.title(), 2: f"Far {side}"}.get(min(seat, seats - seat), f"Across {side}")


def team_name(state: Round, team: int) -> str:
    if len(state.teams) == len(state.players):
        return seat_name(state, team)
    if team == 0:
        return "Your team"
    return "Their team" if len(state.teams) == 2 else f"{seat_name(state, team)}’s team"
