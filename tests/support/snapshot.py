"""All the English that a house is told in, as one readable text. `make snapshots` writes it out again."""

from pathlib import Path

from handfoot.answers.questions import QUESTIONS
from handfoot.houses import main_houses
from handfoot.houses.sources import remarks_on
from handfoot.lessons.course import all_lessons, fit
from handfoot.lessons.quizzes import Quiz
from handfoot.printing.items import Order, document_for
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import GLOSSARY, RULES, TOPICS, said

FOLDER = Path(__file__).parent.parent / "subjects/snapshots"


def _passage(words):
    return [words.words(), *(f"| {label} | {figure} |" for label, figure in words.lines)]


def _printed(item, house):
    document = document_for(item, Order(house, (house,), house))
    for section in document.sections:
        yield from [f"### {section.title}"] if section.title else []
        yield from (fact.text for fact in section.facts)
        yield from (f"| {line.label} | {line.value} |" for line in (*section.tiles, *section.figures))


def _lesson(fitted):
    yield from (frame.say for frame in fitted.frames)
    for each in fitted.exercises:
        right = (
            [f"→ {c.text}. {c.reply}" for c in each.choices if c.is_right] if isinstance(each, Quiz) else [each.then]
        )
        yield " ".join([f"- {each.ask}", *(f"({hint})" for hint in each.hints), *right]).strip()


def _lines(house):
    rules = house.rules
    yield f"# {house.name}"
    for rule in RULES.values():
        yield from (f"\n## {rule.title}", *_passage(rule.said(rules)))
        yield from (f"> {label}. {reason}" for label, reason in remarks_on(said(rule.id, rules), house, rule.id))
    for question in QUESTIONS.values():
        words = question.said(rules)
        yield from (f"\n## {question.text}", *_passage(words))
        yield from (f"> {label}. {reason}" for label, reason in remarks_on(words, house))
    yield from ("\n## In one minute", *said(" ".join(RULES), rules).parts("minute"))
    yield from ("\n## Comparison", *(f"| {topic.label} | {topic.brief(rules)} |" for topic in TOPICS.values()))
    for item in ("cheat-sheet", "table-card", "score-sheet"):
        yield from (f"\n## Printed: {item}", *_printed(item, house))
    for lesson in all_lessons():
        yield from (f"\n## Lesson: {lesson.title}", *_lesson(fit(lesson, house)))


def _everywhere():
    yield from ("# Glossary", *(f"- {term.word}: {term.meaning}" for term in GLOSSARY))
    yield "\n# Forms that no built-in house uses"
    for each in STATEMENTS.values():
        used = {claim.form for house in main_houses() for claim in each.claims(house.rules)}
        for name, form in each.forms.items():
            if name not in used and any(form):
                yield f"- {each.id}.{name}: {' / '.join(filter(None, form))}"


def snapshots():
    """The text of each file, by its name."""
    lines = {house.id: _lines(house) for house in main_houses()} | {"every-house": _everywhere()}
    return {f"{name}.md": "".join(f"{line}\n" for line in each) for name, each in lines.items()}


if __name__ == "__main__":
    for name, text in snapshots().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
