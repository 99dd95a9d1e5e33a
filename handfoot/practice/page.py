"""The practice table's own pieces of HTML."""

from typing import Any

from handfoot.coach.review import review
from handfoot.engine.books import books_phrase
from handfoot.engine.game import Game
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import books_among
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.words import listed, points
from handfoot.lessons.example import counting_frames
from handfoot.practice.table import Table
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, figures_table, join, tag, with_figures
from handfoot.views.score import score_lines
from handfoot.views.table import table
from handfoot.wording.seats import team_name


def needs(state: Round) -> Html:
    if state.is_over:
        return Html("")
    rules, team = state.rules, state.teams[0]
    missing = books_missing(books_among(team.melds, rules), state.number, rules)
    minimum = 0 if team.melds else rules.opening_minimum(state.number, team.score)
    books = books_phrase(missing).replace(" books and", " and").replace(" book and", " and")
    wants = [f"{minimum} to open"] * bool(minimum) + [books] * any(missing)
    return with_figures(
        f"Round {state.number}. " + (f"You need {', then '.join(wants)}." if wants else "You need no more books.")
    )


def seats_menu(houses: Houses) -> Html:
    def menu(rules: Rules) -> Html:
        choices = (tag("option", str(size), selected=size == rules.usual_seats) for size in rules.table_sizes)
        return tag("label", "Players ", tag("select.seats-wanted", choices))

    return for_each(houses, lambda house: menu(house.rules))


def _within(name: str) -> str:
    """A team's name in the middle of a sentence."""
    return {"Opponent": "your opponent"}.get(name, name.replace("You", "you").replace("Their", "their"))


def _result(names: list[str], totals: list[int]) -> str:
    best = [name for name, total in zip(names, totals, strict=True) if total == max(totals)]
    verdict = f"The round goes to {_within(best[0])}." if len(best) == 1 else "The round is a tie."
    others = [f"{_within(name)} {points(total)}" for name, total in zip(names[1:], totals[1:], strict=True)]
    return f"{verdict} {listed([f'{names[0]} scored {points(totals[0])}', *others])}."


def ending(played: Table, *, is_whole_game: bool) -> dict[str, Any]:
    """The reader's score a line at a time, then everyone's, with the review."""
    state = played.now
    game, scores = Game(state), score_round(state)
    names = [team_name(state, n) for n in range(len(scores))]
    frames = [
        {
            "say": tag("p", with_figures(frame.say)),
            "board": join(table(state, frame.look), frame.score and score_lines(frame.score, frame.lines_counted)),
        }
        for frame in counting_frames("", state)
    ]
    result = _result(names, [score.total for score in scores])
    if is_whole_game and game.winners:
        result += f" The game is over, and goes to {listed(_within(names[n]) for n in game.winners)}."
    moments = [
        tag("li", tag("b", f"{moment.title}, in your turn {moment.turn}. "), moment.text)
        for moment in review(played.states, played.moves)
    ]
    summary = join(
        tag("h2", "Looking back"),
        tag("ul.moments", moments) if moments else tag("p", "The coach saw nothing to change."),
        (tag("h2", "The game so far"), figures_table(zip(names, map(points, game.totals), strict=True)))
        if is_whole_game
        else None,
        ((tag("h2", f"{name}: this round"), score_lines(score)) for name, score in zip(names, scores, strict=True)),
    )
    frames.append({"say": tag("p", with_figures(result)), "board": tag("div.review", summary)})
    return {"frames": frames, "totals": game.totals, "goesOn": is_whole_game and not game.winners}
