"""What the players and teams are called, as seen from the first seat."""

from handfoot.engine.state import Round


def seat_name(state: Round, seat: int) -> str:
    seats = len(state.players)
    if seat == 0:
        return "You"
    if seats == 2:
        return "Opponent"
    is_across, is_left = 2 * seat == seats, 2 * seat < seats
    if state.team_of(seat) == 0:
        if len(state.seats_of(0)) == 2:
            return "Partner"
        return "Partner across" if is_across else "Left partner" if is_left else "Right partner"
    if is_across:
        return "Across"
    outward = ("Left", "Far left", "Across left") if is_left else ("Right", "Far right", "Across right")
    return outward[min(seat, seats - seat) - 1]


def team_name(state: Round, team: int) -> str:
    if len(state.teams) == len(state.players):
        return seat_name(state, team)
    if team == 0:
        return "Your team"
    return "Their team" if len(state.teams) == 2 else f"{seat_name(state, team)}’s team"


def team_in_a_sentence(state: Round, team: int) -> str:
    """Return a team's name for the middle of a sentence."""
    is_alone = len(state.teams) == len(state.players)
    if team == 0:
        return "you" if is_alone else "your team"
    if len(state.teams) == 2:
        return "your opponent" if is_alone else "their team"
    return team_name(state, team)
