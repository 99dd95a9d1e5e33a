"""The position that another page is showing, worked out again from what that page knows of it."""

from collections.abc import Callable

from handfoot.engine.cards import NATURAL_RANKS, RANK
from handfoot.engine.errors import InputError, Refusal, UnreadableError
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.hands.file import load_hand
from handfoot.hands.onward import played_on
from handfoot.hands.page import frames_of
from handfoot.hands.story import Story, story_for
from handfoot.houses.chosen import chosen_in
from handfoot.houses.house import House
from handfoot.lessons.course import exercise_tables
from handfoot.lessons.example import example_frames
from handfoot.lessons.file import load_lesson
from handfoot.lessons.quizzes import build_quiz
from handfoot.lessons.tasks import build_task
from handfoot.position.dealing import round_of
from handfoot.position.setup import blank_setup, very_card
from handfoot.position.wire import OriginRequest
from handfoot.practice.record import saved_round
from handfoot.practice.table import table_of
from handfoot.practice.watching import turns_of
from handfoot.puzzles.proof import offer_called
from handfoot.wording.pictures import Picture, of_rank

_SPARE_CARDS = 3


def position_at(request: OriginRequest) -> tuple[Round, House]:
    try:
        state, house = _found(request)
    except (InputError, Refusal, LookupError, TypeError, ValueError, AttributeError, OSError):
        # It came in an address, where anything may have happened to it.
        raise UnreadableError("That position couldn’t be found. Go back, and open it again.") from None
    # A lesson seats partners even in a house that has none.
    return state, house._replace(rules=state.rules)


def _found(request: OriginRequest) -> tuple[Round, House]:
    origin = request["origin"]
    if origin["kind"] == "practice":
        played = table_of(origin["game"])
        return played.now, played.house
    if origin["kind"] == "record":
        record = saved_round(origin["text"])
        states = record.replay()
        turns = list(turns_of(states.states[0], states.moves[: len(states.states) - 1]))[: origin["turns"]]
        return turns[-1].states[-1] if turns else states.states[0], record.house
    house = chosen_in(request)
    if origin["kind"] == "hand":
        story = story_for(load_hand(origin["id"]), house)
        frame = {frame.anchor: frame for frame in frames_of(story)}[origin["part"]]
        return played_on(frame.state or _finished_at(frame.anchor, story), origin["moves"]), story.house
    return played_on(_STARTS[origin["kind"]](origin["id"], origin["part"], house.rules), origin["moves"]), house


def _finished_at(anchor: str, story: Story) -> Round:
    """Return the end of the hand, or of an answer that would have ended it sooner."""
    _, step, *answer = anchor.split("-")
    return story.steps[int(step) - 1].choices[int(answer[0]) - 1].state if answer else story.end


def _in_lesson(lesson_id: str, part: str, rules: Rules, is_move_undone: bool = False) -> Round:
    lesson, (kind, _, name) = load_lesson(lesson_id), part.partition("-")
    if kind == "step":
        frame = example_frames(lesson, rules)[int(name) - 1]
        return frame.before if is_move_undone and frame.before else frame.state
    exercise = {each["id"]: each for each in exercise_tables(lesson, rules)}[name]
    state = build_task(exercise, rules).start if "goal" in exercise else build_quiz(exercise, rules).state
    if not state:
        raise LookupError(part)
    return state


def _in_puzzle(puzzle_id: str, part: str, rules: Rules) -> Round:
    offer = offer_called(puzzle_id, rules)
    if offer.goal:
        return offer.goal.start
    n = int(part or 0)
    return _to_try(offer.plays[n], rules, is_opening=offer.puzzle.table["plays"][n].startswith("open "))


def _to_try(play: Picture, rules: Rules, is_opening: bool) -> Round:
    """Return a table for a play that a puzzle only pictures. The hand has cards to spare."""
    held = [card for group in play.groups for card in group]
    unused = [rank for rank in NATURAL_RANKS[1:] if rank not in {RANK[card] for card in (*held, *play.onto)}]
    spare = [f"{rank}S" for rank in unused[:_SPARE_CARDS]]
    opened = play.onto or of_rank(unused[-1], max(rules.smallest_meld, rules.fewest_naturals))
    setup = blank_setup() | {"phase": "play"}
    setup["players"][0]["hand"]["cards"] = list(map(very_card, (*held, *spare)))
    setup["teams"][0]["melds"] = [] if is_opening else [list(map(very_card, opened))]
    return round_of(setup, rules)


_STARTS: dict[str, Callable[[str, str, Rules], Round]] = {
    "lesson": _in_lesson,
    # From a step that shows a move, the reader plays in place of that move.
    "lesson-move": lambda lesson_id, part, rules: _in_lesson(lesson_id, part, rules, is_move_undone=True),
    "puzzle": _in_puzzle,
}
