"""A saved round to step through, narrated at its turning points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import books_among
from handfoot.engine.moves import Move, Take
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.subjects.rulebook import said
from handfoot.views.count import count_steps
from handfoot.views.html import Html, join, tag, with_figures
from handfoot.views.look import Look, what_changed
from handfoot.views.stage import button, stage, stepper
from handfoot.views.table import table
from handfoot.views.to_referee import TO_REFEREE
from handfoot.wording.narration import narrate_turn
from handfoot.wording.seats import seat_name, team_name
from handfoot.wording.words import counted

_TAKE = ("take", 0)


class Turn(NamedTuple):
    states: tuple[Round, ...]  # before, then after each move
    moves: tuple[Move, ...]


class TurningPoint(NamedTuple):
    key: tuple[str, object]  # it counts only the first time that this comes up
    title: str
    teaches: str  # ids of statements


def turns_of(state: Round, moves: Sequence[Move]) -> Iterator[Turn]:
    """Yield the moves a turn at a time."""
    turn = Turn((state,), ())
    for move in moves:
        state = play(state, move)
        turn = Turn((*turn.states, state), (*turn.moves, move))
        if state.phase != "play":
            yield turn
            turn = Turn((state,), ())
    if turn.moves:
        yield turn


def _turning_points(turn: Turn, rules: Rules) -> Iterator[TurningPoint]:
    before, after = turn.states[0], turn.states[-1]
    seat, n = before.to_move, before.team_of(before.to_move)
    name, who = team_name(before, n), seat_name(before, seat)
    old, new = (books_among(state.teams[n].melds, rules) for state in (before, after))
    is_you, is_just_you = seat == 0, seat == 0 and len(before.teams) == len(before.players)
    if isinstance(turn.moves[0], Take) and len(before.pile) > 1:
        yield TurningPoint(_TAKE, "The pile is picked up", "pile_taken")
    if after.teams[n].melds and not before.team.melds:
        yield TurningPoint(("opening", n), "You open" if is_just_you else f"{name} opens", "add_to_ours")
    for kind, has in new.by_kind.items():
        if has > old.by_kind[kind]:
            yield TurningPoint(("book", kind), f"The first {kind} book", "book book_bonuses")
    if before.player.foot and not after.players[seat].foot:
        teaches = "foot_picked_up" if said("foot_picked_up", rules) else "stack_earned"
        yield TurningPoint(("foot", seat), "You get into your foot" if is_you else f"{who} gets into the foot", teaches)
    if any(books_missing(old, before.number, rules)) and not any(books_missing(new, before.number, rules)):
        title = "You have your books" if is_just_you else f"{name} has its books"
        yield TurningPoint(("books", n), title, "last_card_of_foot")
    if after.out and not before.out:
        title = "You go out" if is_you else f"{who} goes out"
        yield TurningPoint(("out", seat), title, "leftovers_taken_off winners_leftovers")


def round_html(start: Round, turns: Sequence[Turn]) -> Html:
    frames = list(_frames(start, turns))
    jumps = (tag("li", tag("a", title, href=f"#step-{n}")) for n, (title, _, _) in enumerate(frames, 1) if title)
    controls = join(
        tag(
            "input.scrubber",
            type="range",
            min=1,
            max=len(frames),
            value=1,
            aria_label="Place in the round",
            autocomplete="off",
        ),
        stepper(len(frames)),
        tag("div.buttons.extras", button("restart", "Restart", ".plain"), button("skip", "Next key moment", ".plain")),
    )
    shown = (
        tag(
            "li.frame",
            tag("div.say", say),
            tag("div.board", board) if title else tag("template.board", board),
            id=f"step-{n}",
            data_turning=bool(title),
        )
        for n, (title, say, board) in enumerate(frames, 1)
    )
    return tag(
        "section.part.example.whole-round",
        tag(
            "label.switch.screen-only",
            tag("input.show-hands", type="checkbox", autocomplete="off"),
            "Show everyone’s hand",
        ),
        stage(frames[0][2], frames[0][1], tag("div.stepping", controls), classes=".needs-js.screen-only"),
        TO_REFEREE,
        tag("div.needs-js.screen-only", tag("h2", "Key moments"), tag("ol.jumps", jumps)),
        tag("ol.frames", shown),
    )


def _frames(start: Round, turns: Sequence[Turn]) -> Iterator[tuple[str, Html, Html]]:
    rules = start.rules
    seen: set[object] = set()

    def board(state: Round, look: Look) -> Html:
        return table(state, look._replace(whole=True, open_hands=True))

    def say(title: str, *sentences: str) -> Html:
        return tag("p", title and tag("b.moment", f"{title}. "), with_figures(" ".join(sentences)))

    first = seat_name(start, start.to_move)
    sides = " Left and Right are the other team." if len(start.players) == USUAL_SEATS and len(start.teams) == 2 else ""
    dealt = f"You have {counted(len(start.players[0].hand), 'card')}.{sides} {first} will play first."
    yield "The deal", say("The deal", dealt), board(start, Look())
    for turn in turns:
        fresh = [point for point in _turning_points(turn, rules) if point.key not in seen]
        key, title, teaches = fresh[-1] if fresh else (None, "", "")
        # A take that bigger news crowds out is explained at the next one. No lesson is given twice.
        lesson = "" if teaches in seen else said(teaches, rules).words()
        seen.update({point.key for point in fresh} - {_TAKE}, (key, teaches))
        before, after = turn.states[0], turn.states[-1]
        yield (
            title,
            say(title, narrate_turn(turn.states, turn.moves), lesson),
            board(after, what_changed(before, after)),
        )
    if turns and (end := turns[-1].states[-1]).is_over:
        for n, (words, counted_table) in enumerate(count_steps(end)):
            yield "" if n else "The count", words, counted_table
