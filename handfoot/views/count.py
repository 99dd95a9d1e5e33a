"""The end of a round: every leftover card face up, each sum a line at a time, and who won."""

from collections import Counter
from collections.abc import Iterator

from handfoot.engine.cards import RANK, RED_THREES, in_order
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Line, Score, cards_left, melds_that_count, pays_for_leftovers, score_round, way_out
from handfoot.engine.state import Round
from handfoot.subjects.rulebook import claim_of
from handfoot.views import cards
from handfoot.views.html import Html, classes_if, join, tag, with_figures
from handfoot.views.look import Look
from handfoot.views.score import score_lines
from handfoot.views.side import rows_of, side
from handfoot.wording.seats import seat_name, team_in_a_sentence, team_name
from handfoot.wording.words import capital, cards_phrase, counted, listed, points

# More than this are counted, not named.
_MOST_NAMED = 5
# The sum needs the rest of a phone's screen.
_ROOMY_ROWS = 2
# With more, a phone shows only the cards that the line of the sum is about.
_MOST_ROWS = 6


def count_steps(state: Round) -> Iterator[tuple[Html, Html]]:
    """Yield the words and the board of each step: the reader's sum by lines, each other team's whole, the result."""
    ours, *others = score_round(state)
    for n, (words, look) in enumerate(lines_told(state), 1):
        yield _said(words), join(counting_table(state, 0, look, is_step=True), score_lines(ours, n, has_links=False))
    for team, score in enumerate(others, 1):
        yield (
            _said(_total_told(state, team, score)),
            join(counting_table(state, team, Look(), is_step=True), score_lines(score, has_links=False)),
        )
    yield _said(result_told(state)), _scoreboard(state)


def _said(words: str) -> Html:
    return tag("p", with_figures(words))


def counting_table(state: Round, team: int, look: Look, *, is_step: bool = False) -> Html:
    """Return one team's melds, and all that each of its players was left with. A step of the count may show less."""
    to_light = Counter(look.lit_cards)
    stacks = []
    for seat in state.seats_of(team):
        player, whose = state.players[seat], f"{seat_name(state, seat)}’s" if seat else "Your"
        held = {"hand": player.hand, "knee": player.knee, "foot": player.foot} if player.foot else {"foot": player.hand}
        for name, stack in held.items():
            shown = []
            for card in in_order(stack):
                shown.append(cards.picture(card, to_light[card] > 0))
                to_light[card] -= 1
            if shown:
                zone = f"seat-{seat}" if stack is player.hand else f"{name}-{seat}"
                stacks.append(tag("div.left", tag("b", f"{whose} {name}"), tag("span.fan", shown, data_zone=zone)))
    is_forgiven = not pays_for_leftovers(bool(way_out(state, team)), state.rules)
    title = "No leftover cards" if not stacks else "Leftover cards, not counted" if is_forgiven else "Leftover cards"
    rows = rows_of(state, team, look) + len(stacks)
    shortened = ".brief" if team else ".leftovers-only" if look.lit_cards else ".melds-only"
    return tag(
        "div.table.counting"
        + classes_if(packed=rows > _ROOMY_ROWS)
        + (shortened if is_step and rows > _MOST_ROWS else ""),
        side(state, team, look),
        tag("div.leftovers" + classes_if(lit="hand" in look.lit_zones), tag("p.label", title), stacks),
    )


def lines_told(state: Round) -> Iterator[tuple[str, Look]]:
    """Yield the words for each line of the reader's score, with the cards that it counts lit."""
    lines = score_round(state)[0].lines
    for n, line in enumerate(lines, 1):
        look, so_far = _line_look(line, state), points(Score(lines[:n]).total)
        running = f" That makes {so_far} for the round." if n == len(lines) else f" That’s {so_far} so far."
        yield _line_sentence(line, state, look) + (running if n > 1 else ""), look


def _line_sentence(line: Line, state: Round, look: Look) -> str:
    amount, melds = points(abs(line.points)), melds_that_count(state.teams[0], state.rules)
    if line.key == "melded_points" and len(melds) > 1:
        sums = " + ".join(str(state.rules.worth(meld.cards)) for meld in melds)
        return f"Add the cards, meld by meld: {sums} is {amount}."
    if line.key == "left_points":
        left = look.lit_cards
        named = cards_phrase(left) if len(left) <= _MOST_NAMED else f"the {counted(len(left), 'card')} marked in gold"
        return f"Leftover cards count against you: subtract {amount} for {named}."
    if line.key == "exact_cuts":
        return f"{line.label}, for cutting off exactly the cards needed at the deal: add {amount}."
    each = f", at {points(abs(line.points) // line.count)} each" if line.count > 1 and line.form != "laid_set" else ""
    return f"{line.label}{each}: {'add' if line.points > 0 else 'subtract'} {amount}."


def _is_counted_in(line: Line, book: Meld, rules: Rules) -> bool:
    if rules.has_own_bonus(book.rank, book.wilds):
        return line.key == "named_books" and line.rank == book.rank
    return line.key == f"{book.kind}_books"


def _line_look(line: Line, state: Round) -> Look:
    rules, left = state.rules, cards_left(state, 0)
    is_counted_twice = claim_of("red_three_left", rules).form == "in_two_parts"
    lit_cards = {
        "red_threes_left": [card for card in left if card in RED_THREES],
        "black_threes_left": [card for card in left if RANK[card] == "3" and card not in RED_THREES],
        "left_points": [card for card in left if RANK[card] != "3" or (card in RED_THREES and is_counted_twice)],
    }
    places = [
        place
        for place, meld in enumerate(state.teams[0].melds)
        if (line.key == "melded_points" and meld in melds_that_count(state.teams[0], rules))
        or (line.key == "unfinished_points" and not meld.is_book(rules))
        or (meld.is_book(rules) and line.rule == "book-bonus" and _is_counted_in(line, meld, rules))
        or (meld.rank == WILD and line.rule == "wild-book-bonus")
        or (meld.rank == "3" and line.key == "red_threes_in_open_melds")
    ]
    zones = frozenset({"status"} if line.key == "out" else ())
    return Look(tuple(lit_cards.get(line.key, ())), frozenset((0, place) for place in places), zones)


def _total_told(state: Round, team: int, score: Score) -> str:
    name, lost = capital(team_in_a_sentence(state, team)), sum(min(line.points, 0) for line in score.lines)
    if not lost:
        return f"{name} counts the same way, and scores {points(score.total)}."
    sum_of = f"{points(score.total - lost)} for, and {points(-lost)} against"
    return f"{name} counts the same way: {sum_of}. That makes {points(score.total)}."


def result_told(state: Round) -> str:
    totals = [score.total for score in score_round(state)]
    names = [team_in_a_sentence(state, n) for n in range(len(totals))]
    best = [name for name, total in zip(names, totals, strict=True) if total == max(totals)]
    verdict = f"The round goes to {best[0]}." if len(best) == 1 else "The round is a tie."
    others = [f"{name} {points(total)}" for name, total in zip(names[1:], totals[1:], strict=True)]
    return f"{verdict} {listed([f'{team_name(state, 0)} scored {points(totals[0])}', *others])}."


def _scoreboard(state: Round) -> Html:
    totals = [score.total for score in score_round(state)]
    crown = "Won the round" if totals.count(max(totals)) == 1 else "Tied"
    rows = (
        tag(
            "li" + classes_if(winner=total == max(totals)),
            tag("span", team_name(state, n)),
            tag("b", points(total)),
            tag("span.crown", crown) if total == max(totals) else None,
        )
        for n, total in enumerate(totals)
    )
    return tag("div.table.result", tag("ul.scoreboard", rows, aria_label="This round’s scores"))
