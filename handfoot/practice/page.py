"""The practice table's own pieces of HTML."""

from handfoot.coach.review import review
from handfoot.engine.books import Books
from handfoot.engine.game import Game
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import books_among
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.lessons.example import counting_frames
from handfoot.practice.table import Table
from handfoot.practice.wire import Ending, Frame
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, figures_table, join, tag, with_figures
from handfoot.views.score import score_lines
from handfoot.views.table import table
from handfoot.wording.seats import team_in_a_sentence, team_name
from handfoot.wording.words import books_phrase, listed, points


def needs(state: Round) -> Html:
    if state.is_over:
        return Html("")
    rules, team = state.rules, state.teams[0]
    missing = books_missing(books_among(team.melds, rules), state.number, rules)
    minimum, books = state.needed_to_open(team), _books_briefly(missing)
    if minimum:
        need = f"You need {minimum} to open, then {books}." if books else f"You need {minimum} to open."
    else:
        need = f"You need {books}." if books else "You don’t need any more books."
    return with_figures(f"Round {state.number}. {need}")


def _books_briefly(books: Books) -> str:
    """Return the books in few words, such as "2 clean and 2 dirty books"."""
    if books.clean and books.dirty and not (books.wild or books.named):
        return f"{books.clean} clean and {books_phrase(Books(dirty=books.dirty))}"
    return books_phrase(books)


def seats_menu(houses: Houses) -> Html:
    def menu(rules: Rules) -> Html:
        choices = (tag("option", str(size), selected=size == rules.usual_seats) for size in rules.seatings)
        return tag("label", "Players ", tag("select.seats-wanted", choices))

    return for_each(houses, lambda house: menu(house.rules))


def _result(state: Round, totals: list[int]) -> str:
    names = [team_in_a_sentence(state, n) for n in range(len(totals))]
    best = [name for name, total in zip(names, totals, strict=True) if total == max(totals)]
    verdict = f"The round goes to {best[0]}." if len(best) == 1 else "The round is a tie."
    others = [f"{name} {points(total)}" for name, total in zip(names[1:], totals[1:], strict=True)]
    return f"{verdict} {listed([f'{team_name(state, 0)} scored {points(totals[0])}', *others])}."


def ending(played: Table, *, is_whole_game: bool) -> Ending:
    """Return the reader's score a line at a time, then everyone's, with the review."""
    state = played.now
    game, scores = Game(state), score_round(state)
    names = [team_name(state, n) for n in range(len(scores))]
    frames: list[Frame] = [
        {
            "say": tag("p", with_figures(frame.say)),
            "board": join(table(state, frame.look), frame.score and score_lines(frame.score, frame.lines_counted)),
        }
        for frame in counting_frames("", state)
    ]
    result = _result(state, [score.total for score in scores])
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
