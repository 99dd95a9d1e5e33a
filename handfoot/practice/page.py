"""The practice table's own pieces of HTML."""

from handfoot.coach.review import review
from handfoot.engine.game import Game
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import score_round
from handfoot.practice.table import Table
from handfoot.practice.wire import Ending, Frame
from handfoot.views.by_house import Houses, for_each
from handfoot.views.count import count_steps, result_told
from handfoot.views.html import Html, figures_table, join, tag, with_figures
from handfoot.views.score import score_lines
from handfoot.wording.seats import team_in_a_sentence, team_name
from handfoot.wording.words import listed, points


def seats_menu(houses: Houses) -> Html:
    def menu(rules: Rules) -> Html:
        choices = (tag("option", str(size), selected=size == rules.usual_seats) for size in rules.seatings)
        return tag("label", "Players ", tag("select.seats-wanted", choices))

    return for_each(houses, lambda house: menu(house.rules))


def ending(played: Table, *, is_whole_game: bool) -> Ending:
    """Return the reader's score a line at a time, then everyone's, with the review."""
    state = played.now
    game, scores = Game(state), score_round(state)
    names = [team_name(state, n) for n in range(len(scores))]
    frames: list[Frame] = [{"say": say, "board": board} for say, board in count_steps(state)]
    result = result_told(state)
    if is_whole_game and game.winners:
        result += f" The game is over, and it goes to {listed(team_in_a_sentence(state, n) for n in game.winners)}."
    moments = [
        tag("li", tag("b", f"{moment.title}, on your turn {moment.turn}. "), moment.text)
        for moment in review(played.states, played.moves)
    ]
    summary = join(
        tag("h2", "Looking back"),
        tag("ul.moments", moments) if moments else tag("p", "The coach wouldn’t change a thing."),
        (tag("h2", "The game so far"), figures_table(zip(names, map(points, game.totals), strict=True)))
        if is_whole_game
        else None,
        ((tag("h2", f"{name}: this round"), score_lines(score)) for name, score in zip(names, scores, strict=True)),
    )
    frames.append({"say": tag("p", with_figures(result)), "board": tag("div.review", summary)})
    return {"frames": frames, "totals": game.totals, "goesOn": is_whole_game and not game.winners}
