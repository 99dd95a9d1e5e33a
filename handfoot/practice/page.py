"""The practice table's own pieces of HTML."""

from handfoot.engine.game import Game
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.practice.looking_back import moments
from handfoot.practice.table import Table
from handfoot.practice.wire import Ending, Frame, Moment
from handfoot.views.by_house import Houses, for_each
from handfoot.views.count import count_steps, result_told
from handfoot.views.html import Html, classes_if, join, tag, with_figures
from handfoot.wording.seats import team_in_a_sentence, team_name
from handfoot.wording.words import listed, points


def seats_menu(houses: Houses) -> Html:
    def menu(rules: Rules) -> Html:
        choices = (tag("option", str(size), selected=size == rules.usual_seats) for size in rules.seatings)
        return tag("label", "Players ", tag("select.seats-wanted", choices))

    return for_each(houses, lambda house: menu(house.rules))


def running_totals(state: Round) -> Html:
    """Return the reader's total before this round, and that of the best other team."""
    ours, *others = (team.score for team in state.teams)
    we = "Us" if len(state.teams) < len(state.players) else "You"
    they = "Them" if len(others) == 1 else "Top rival"
    rows = ((tag("span", name), " ", tag("b", points(total)), " ") for name, total in ((we, ours), (they, max(others))))
    return join(tag("span.unseen", "Game so far: "), rows)


def ending(played: Table) -> Ending:
    """Return the count a step at a time, then the result, which leads to the review."""
    state, game, is_whole_game = played.now, Game(played.now), played.is_whole_game
    frames: list[Frame] = [{"say": say, "board": board} for say, board in count_steps(state)]
    found = moments(played)
    result = _standing(game) if is_whole_game else result_told(state)
    board = tag("div.review", _score_sheet(game, is_whole_game), _moments_menu(found))
    frames[-1] = {"say": tag("p", with_figures(result)), "board": board}
    return {"frames": frames, "moments": found, "totals": game.totals, "goesOn": is_whole_game and not game.winners}


def _standing(game: Game) -> str:
    state, (ours, *others) = game.round, game.totals
    if game.winners:
        winners = listed(team_in_a_sentence(state, n) for n in game.winners)
        return f"The game is over, and it goes to {winners} with {points(max(game.totals))}."
    if lead := ours - max(others):
        return f"After round {state.number}, you’re {'ahead' if lead > 0 else 'behind'} by {points(abs(lead))}."
    return f"After round {state.number}, you’re tied for the lead."


def _score_sheet(game: Game, is_whole_game: bool) -> Html:
    state, totals = game.round, game.totals
    before = [team.score for team in state.teams]
    columns = {f"Round {state.number}": [total - was for total, was in zip(totals, before, strict=True)]}
    if is_whole_game:
        columns = ({"Before": before} if state.number > 1 else {}) | columns | {"Total": list(totals)}
    *_, last = columns.values()
    head = tag("tr", tag("td"), (tag("th", name, scope="col") for name in columns))
    rows = (
        tag(
            "tr" + classes_if(ahead=last[n] == max(last)),
            tag("th", team_name(state, n), scope="row"),
            (tag("td", points(column[n])) for column in columns.values()),
        )
        for n in range(len(totals))
    )
    return tag("table.score-sheet", tag("thead", head), tag("tbody", rows))


def _moments_menu(found: list[Moment]) -> Html:
    choices = (
        tag(
            "button.button" + classes_if(fault=moment["isFault"]),
            moment["title"],
            type="button",
            data_do="moment",
            data_moment=n,
        )
        for n, moment in enumerate(found)
    )
    about = "The decisions that mattered most. Tap one to see it." if found else "You had no decisions to make."
    return join(tag("h2", "Looking back"), tag("p", about), tag("div.moments", choices))
