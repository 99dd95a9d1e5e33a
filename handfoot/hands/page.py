"""A hand as HTML. Without JavaScript, and in print, it reads as a list of notes, with a table at each question."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handfoot.engine.state import Round
from handfoot.hands.story import Step, Story, is_about
from handfoot.houses.house import House
from handfoot.views.count import count_steps
from handfoot.views.html import Content, Html, join, tag
from handfoot.views.stage import button, stage
from handfoot.views.table import actions, table
from handfoot.views.to_referee import TO_REFEREE

_LEADS = {
    "best": tag("b.verdict.yes", "Best play."),
    "fair": tag("b.verdict.slip", "Not bad."),
    "poor": tag("b.verdict.no", "A mistake."),
    "refused": tag("b.verdict.no", "Not allowed."),
}


class Frame(NamedTuple):
    anchor: str
    say: Html
    board: Html
    state: Round | None = None  # where the reader can play on
    question: str = ""  # the anchor of the question that it asks or answers
    label: str = ""  # of an answer
    choices: Sequence[tuple[str, str]] = ()  # a question's: each one's label and anchor
    is_aside: bool = False  # an answer that the hand does not follow
    is_pictured: bool = False  # on paper


def frames_of(story: Story) -> Iterator[Frame]:
    """Yield every screen of the hand. A question's best answer is the next step, and the others are `step-3-1`..."""
    question = ""
    for n, step in enumerate(story.steps, 1):
        anchor = f"step-{n}"
        frame = _frame(anchor, step, question if step.verdict else "")
        if not step.choices:
            # The steps before the first question set the scene.
            yield frame._replace(is_pictured=not question)
            continue
        question = anchor
        answers = {
            f"step-{n + 1}" if choice.verdict == "best" else f"{anchor}-{place}": choice
            for place, choice in enumerate(step.choices, 1)
        }
        choices = [(choice.label, its_anchor) for its_anchor, choice in answers.items()]
        yield frame._replace(question=question, choices=choices, is_pictured=True)
        for its_anchor, choice in answers.items():
            if choice.verdict != "best":
                yield _frame(its_anchor, choice, question)._replace(is_aside=True)
    *sums, (result, scoreboard) = count_steps(story.end)
    moral = tag("p", tag("b.to-do", "To remember:"), " ", story.moral)
    for n, (say, board) in enumerate([*sums, (join(result, moral), scoreboard)], 1):
        # The last two sums are each team's finished one.
        yield Frame(f"step-{len(story.steps) + n}", say, board, is_pictured=n in (len(sums) - 1, len(sums)))


def _frame(anchor: str, step: Step, question: str) -> Frame:
    lead = join(_LEADS[step.verdict], " ") if step.verdict else None
    asked = join(" ", tag("b.to-do", "What would you do?")) if step.choices else None
    say = tag("p", lead, step.say, asked)
    return Frame(
        anchor, say, table(step.state, step.look), None if step.state.is_over else step.state, question, step.label
    )


def story_html(story: Story, chosen: House) -> Html:
    """Return the hand's stage and its frames. If it is not under the chosen house, it says so above the table."""
    frames = list(frames_of(story))
    steps = sum(not frame.is_aside for frame in frames)
    stepping = tag(
        "div.stepping",
        tag("div.buttons.choices", role="group", aria_label="Your choices", hidden=True),
        tag(
            "div.buttons.stepper",
            button("back", "Back"),
            button("branch", "Play from here", ".plain"),
            tag("button.button.plain", "Start over", type="button", data_do="restart", hidden=True),
            tag("span.place", f"1 of {steps}"),
            button("next", "Next", ".primary"),
        ),
    )
    leave = button("leave", "Back to the example", ".plain")
    playing = tag(
        "div.playing",
        actions(story.house.rules),
        tag("div.buttons.extras", button("undo", "Undo", ".plain"), leave),
        hidden=True,
    )
    tallying = tag("div.tallying", tag("div.buttons.stepper", leave, button("tally", "Next", ".primary")), hidden=True)
    return tag(
        "section.story.current",
        _whose_rules(story, chosen),
        stage(frames[0].board, frames[0].say, stepping, playing, tallying, classes=".needs-js.screen-only"),
        TO_REFEREE,
        tag("div.frames", map(_frame_html, frames)),
    )


def _whose_rules(story: Story, chosen: House) -> Content:
    if story.house.id == chosen.id:
        return None
    changes = tag("a", "See how yours differ", href=f"~/compare/#visit=1/{chosen.id}/{story.house.id}/end")
    reason = changes if is_about(story.hand, chosen) else story.hand.otherwise
    return tag("p.remark.whose-rules", f"Shown under {story.house.name} rules. ", reason)


def _frame_html(frame: Frame) -> Html:
    choices = (
        tag("button.button", label, type="button", data_do="choose", data_step=anchor)
        for label, anchor in frame.choices
    )
    return tag(
        "div.frame.answer" if frame.label else "div.frame",
        tag("p.choice", f"{frame.label}?") if frame.label else None,
        tag("div.say", frame.say),
        tag("div.board" if frame.is_pictured else "template.board", frame.board),
        tag("template.offered", choices) if frame.choices else None,
        id=frame.anchor,
        data_question=frame.question or None,
        data_aside=frame.is_aside,
        data_can_branch=frame.state is not None,
    )
