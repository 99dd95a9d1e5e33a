"""A lesson as HTML. Without JavaScript, and in print, it reads as an illustrated page."""

from collections.abc import Sequence

from handfoot.engine.rules import Rules
from handfoot.lessons.course import Fitted
from handfoot.lessons.example import Frame
from handfoot.lessons.facts import applies, fill
from handfoot.lessons.quizzes import Quiz
from handfoot.lessons.tasks import Task
from handfoot.subjects.rulebook import RULES
from handfoot.views import cards
from handfoot.views.across_houses import move_comparison, score_comparison, take_comparison
from handfoot.views.by_house import Houses
from handfoot.views.html import Content, Html, join, rule_link, tag, with_figures
from handfoot.views.look import Look
from handfoot.views.rules import passage_html
from handfoot.views.score import score_lines
from handfoot.views.stage import button, refusal_view, stage, stepper
from handfoot.views.table import actions, table
from handfoot.views.to_referee import TO_REFEREE

_OTHER_RULES = "Other rules"


def lesson_html(fitted: Fitted, houses: Houses) -> Html:
    if not fitted.frames:
        return _rules_alone(fitted) if applies(fitted.lesson.when, fitted.house.rules) else _not_here(fitted, houses)
    parts = [tag("a", "Example", href="#step-1")]
    parts += [
        tag("a", str(n), href=f"#try-{each.id}", aria_label=f"Exercise {n}")
        for n, each in enumerate(fitted.exercises, 1)
    ]
    places = [f"{n + 1} of {len(fitted.exercises)}" for n in range(len(fitted.exercises))]
    return join(
        _example(fitted, houses),
        (
            _task(each, place) if isinstance(each, Task) else _quiz(each, place, houses)
            for each, place in zip(fitted.exercises, places, strict=True)
        ),
        tag("nav.chips.parts.needs-js.screen-only", parts, aria_label="Parts of this lesson"),
        tag("p.remark", "The rules behind this lesson: ", _rule_links(fitted.lesson.rules)),
    )


def _rule_links(rule_ids: Sequence[str]) -> Html:
    return Html(", ".join(rule_link(rule, RULES[rule].title) for rule in rule_ids) + ".")


def _rules_alone(fitted: Fitted) -> Html:
    """Return the lesson's rules, for an own house under which none of the example can be played."""
    rules = (RULES[rule] for rule in fitted.lesson.rules)
    return tag(
        "div.not-here",
        tag("p.notice", f"This example can’t be played under {fitted.house.name} rules. Here’s what they say."),
        (
            join(tag("h2", rule_link(rule.id, rule.title)), passage_html(rule.said(fitted.house.rules)))
            for rule in rules
        ),
    )


def _not_here(fitted: Fitted, houses: Houses) -> Html:
    lesson, house = fitted.lesson, fitted.house
    offers = (
        tag("button.button", other.name, type="button", data_choose=other.id)
        for other in houses
        if applies(lesson.when, other.rules)
    )
    return tag(
        "div.not-here",
        tag(
            "p.notice",
            tag("b", f"Not in {house.name}. "),
            fill(lesson.otherwise, house.rules),
            " You can skip this lesson.",
        ),
        tag("div.needs-js", tag("p", "Or switch to rules that have it:"), tag("div.buttons", offers)),
    )


def _comparison(html: Html | None) -> Content:
    return html and tag("template", html)


def _say(frame: Frame) -> Html:
    return join(tag("p", with_figures(frame.say)), refusal_view(frame.refusal) if frame.refusal else None)


def _board(frame: Frame) -> Html:
    lines = frame.score and score_lines(frame.score, frame.lines_counted, has_links=False)
    return join(table(frame.state, frame.look), lines)


def _frame(number: int, frame: Frame, houses: Houses) -> Html:
    if frame.before and frame.move:
        comparison: Html | None = move_comparison(frame.before, frame.move, houses)
    else:
        comparison = score_comparison(frame.state, houses) if frame.state.is_over else None
    return tag(
        # On paper the finished sum says all that its steps do.
        "li.frame" if frame.lines_counted is None else "li.frame.screen-only",
        tag("div.say", _say(frame)),
        tag("div.board", _board(frame)),
        _comparison(comparison),
        id=f"step-{number}",
        data_can_branch=(frame.state.to_move == 0 and not frame.state.is_over) or frame.move is not None,
    )


def _playing(rules: Rules, extra: Html, *, hidden: bool = False) -> Html:
    extras = (button("undo", "Undo", ".plain"), extra, button("houses", _OTHER_RULES, ".plain"))
    return tag("div.playing", actions(rules), tag("div.buttons.extras", extras), hidden=hidden)


def _example(fitted: Fitted, houses: Houses) -> Html:
    first, rules = fitted.frames[0], fitted.house.rules
    stepping = tag(
        "div.stepping",
        stepper(len(fitted.frames)),
        tag(
            "div.buttons.extras",
            button("restart", "Start over", ".plain"),
            button("branch", "Try a move", ".plain"),
            button("houses", _OTHER_RULES, ".plain"),
        ),
    )
    branching = _playing(rules, button("leave", "Back to the example", ".plain"), hidden=True)
    return tag(
        "section.part.example",
        tag("h2", "Example"),
        stage(_board(first), _say(first), stepping, branching, classes=".needs-js.screen-only"),
        TO_REFEREE,
        tag("ol.frames", (_frame(n, frame, houses) for n, frame in enumerate(fitted.frames, 1))),
    )


def _exercise(exercise: Task | Quiz, place: str, kind: str, *content: Content) -> Html:
    return tag(
        f"section.part.{kind}",
        tag("h2", f"Your turn: {place}"),
        *content,
        tag("ol.hints", (tag("li", with_figures(hint)) for hint in exercise.hints), hidden=True),
        id=f"try-{exercise.id}",
    )


def _solved_controls(place: str, *extras: Content) -> Html:
    onward = button("onward", "Next", ".primary")
    return tag(
        "div.solved",
        tag("div.buttons.stepper", button("again", "Start over"), tag("span.place", place), onward),
        tag("div.buttons.extras", *extras),
        hidden=True,
    )


def _task(task: Task, place: str) -> Html:
    playing = _playing(task.start.rules, button("hint", "Hint", ".plain"))
    slipped = tag(
        "div.slipped",
        tag("div.buttons.stepper", button("again", "Start over"), button("undo", "Undo", ".primary")),
        hidden=True,
    )
    solved = _solved_controls(place, button("houses", _OTHER_RULES, ".plain"))
    board = table(task.start, Look(playable=True))
    return _exercise(
        task, place, "task", stage(board, None, playing, slipped, solved, ask=with_figures(task.ask)), TO_REFEREE
    )


def _quiz(quiz: Quiz, place: str, houses: Houses) -> Html:
    if quiz.state:
        board = table(quiz.state, Look(quiz.cards))
    else:
        board = tag("div.felt.shown", map(cards.picture, quiz.cards)) if quiz.cards else join()
    if quiz.state and quiz.is_any_take:
        comparison: Html | None = take_comparison(quiz.state, houses)
    elif quiz.state and quiz.move:
        comparison = move_comparison(quiz.state, quiz.move, houses)
    else:
        comparison = score_comparison(quiz.state, houses) if quiz.state and quiz.score else None
    more = rule_link(quiz.rule, "The rule", classes=".more") if quiz.rule else None
    choices = (
        join(
            tag("button.button", choice.text, type="button", data_do="answer", data_right=choice.is_right),
            tag(
                "template",
                tag(
                    "p",
                    tag("b.verdict.yes", "Right.") if choice.is_right else tag("b.verdict.no", "Not quite."),
                    " ",
                    with_figures(choice.reply),
                    " ",
                    more,
                ),
                score_lines(quiz.score, has_links=False) if quiz.score and choice.is_right else None,
            ),
        )
        for choice in quiz.choices
    )
    playing = tag(
        "div.playing", tag("div.buttons.choices", choices), tag("div.buttons.extras", button("hint", "Hint", ".plain"))
    )
    solved = _solved_controls(place, comparison and button("houses", _OTHER_RULES, ".plain"))
    answer = next(choice for choice in quiz.choices if choice.is_right)
    return _exercise(
        quiz,
        place,
        "quiz",
        stage(board, None, playing, solved, ask=with_figures(quiz.ask)),
        TO_REFEREE if quiz.state else None,
        _comparison(comparison),
        tag("details.fold.without-js", tag("summary", "The answer"), tag("p", f"{answer.text}. {answer.reply}")),
    )
