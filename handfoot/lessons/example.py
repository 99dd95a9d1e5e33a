"""A lesson's worked example, played by the engine into frames."""

from collections.abc import Iterator
from typing import NamedTuple

from handfoot.engine.cards import Cards
from handfoot.engine.discards import discardable
from handfoot.engine.errors import ImpossibleError, InputError, Refusal, UnreadableError
from handfoot.engine.moves import Ask, Discard, Draw, Move
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Score, cards_left, score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import play, refusal_of
from handfoot.files.tables import about
from handfoot.files.toml import Table
from handfoot.lessons.facts import applies, fill
from handfoot.lessons.file import Lesson
from handfoot.lessons.goals import Attempt
from handfoot.lessons.positions import POSITION_KEYS, lesson_position
from handfoot.lessons.prose import check_assumed
from handfoot.notation import supply
from handfoot.notation.cards import parse_cards
from handfoot.notation.moves import parse_move
from handfoot.views.count import lines_told
from handfoot.views.look import Look, what_changed
from handfoot.wording.words import points

_ZONES = frozenset({"stock", "pile", "knee", "foot", "hand", "status"})


class Frame(NamedTuple):
    say: str
    state: Round
    look: Look
    before: Round | None = None  # with the move, what other houses are asked about
    move: Move | None = None
    refusal: Refusal | None = None
    score: Score | None = None
    lines_counted: int | None = None


def read_move(text: str, state: Round) -> Move:
    return parse_move(fill(text, state.rules)).for_hand(state.player.hand)


def cards_of(move: Move) -> Cards:
    if isinstance(move, Draw | Ask):
        return ()
    return (move.card,) if isinstance(move, Discard) else tuple(card for group in move.groups for card in group.cards)


def play_expecting(state: Round, move: Move, refused: str = "") -> Round | Refusal:
    """Return the result of a move that the lesson says is allowed, or is refused under the given rule."""
    refusal = refusal_of(state, move)
    if (refusal.rule if refusal else "") != refused:
        raise ImpossibleError(
            f"The move is refused under {refusal.rule}: {refusal}" if refusal else "The move is allowed."
        )
    return refusal or play(state, move)


def example_frames(lesson: Lesson, rules: Rules, *, is_strict: bool = False) -> list[Frame]:
    """Return the example's frames. Unless strict, a false step is left out, with the rest from the same position."""
    frames: list[Frame] = []
    is_broken = False
    for n, step in enumerate(lesson.steps, 1):
        is_new = not step.keys().isdisjoint(POSITION_KEYS)
        try:
            with about(f"step {n}"):
                if not applies(step.get("when", ""), rules) or (is_broken and not is_new):
                    continue
                if not is_new and not frames:
                    raise UnreadableError("The first step needs a position.")
                start = lesson_position(step, rules) if is_new else frames[-1].state
                shown = list(_frames(step, start, fill(step.get("say", ""), rules)))
                check_assumed(step, Attempt(start, (), shown[-1].state))
                frames += shown
                is_broken = False
        except InputError:
            if is_strict:
                raise
            # Words alone, or a refusal that did not come, change nothing, so the example can go on without them.
            is_broken = is_new or ("move" in step and "refused" not in step)
    return frames


def _frames(step: Table, state: Round, say: str) -> Iterator[Frame]:
    if step.get("count"):
        yield from _counting_frames(say, state)
    elif step.get("wait"):
        yield Frame(say, _others_play(state), _shown(step, state, Look()))
    elif "move" in step:
        move = read_move(step["move"], state)
        result = play_expecting(state, move, step.get("refused", ""))
        if isinstance(result, Refusal):
            yield Frame(say, state, _shown(step, state, Look(cards_of(move))), state, move, result)
        else:
            yield Frame(say, result, _shown(step, result, what_changed(state, result)), state, move)
    else:
        yield Frame(say, state, _shown(step, state, Look()))


def _shown(step: Table, state: Round, otherwise: Look) -> Look:
    """Return what a step lights up. `show` lists zones, `meld N`, `melds` and cards in the hand, between semicolons."""
    if "show" not in step:
        return otherwise
    parts = [part.strip() for part in fill(step["show"], state.rules).split(";")]
    places = [n for n in range(len(state.teams[0].melds)) if f"meld {n + 1}" in parts or "melds" in parts]
    named = parse_cards(", ".join(part for part in parts if part not in _ZONES and not part.startswith("meld")))
    lit = supply.pick([named], cards_left(state, 0) if state.is_over else state.players[0].hand)[0]
    return Look(lit, frozenset((0, place) for place in places), _ZONES.intersection(parts))


def _others_play(state: Round) -> Round:
    while state.to_move != 0 and not state.is_over:
        state = play(state, Draw())
        state = play(state, Discard(discardable(state.player.hand, state)[-1]))
    return state


def _counting_frames(closing: str, state: Round) -> Iterator[Frame]:
    score = score_round(state)[0]
    for n, (words, look) in enumerate(lines_told(state), 1):
        yield Frame(words, state, look, score=score, lines_counted=n)
    yield Frame(f"The round comes to {points(score.total)}. {closing}".strip(), state, Look(), score=score)
