"""“Which rules do we play?”: a few questions, picked from the data to tell the houses apart."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import combinations

from handfoot.engine.errors import ImpossibleError
from handfoot.houses import HOUSE_IDS, built_in, main_houses
from handfoot.houses.house import House
from handfoot.subjects.rulebook import TOPICS
from handfoot.subjects.statement import Topic
from handfoot.views.html import Html, join, tag

MOST_QUESTIONS = 8
# Every table can answer this at once, though it tells few houses apart.
_ALWAYS_ASKED = "no_partners"
_HOW_TO_READ = {
    "minimums": "A figure in parentheses is for an optional extra round. “From 2,500” goes by your team’s total."
}


def _known_houses() -> tuple[House, ...]:
    return tuple(map(built_in, HOUSE_IDS))


@cache
def telling_topics() -> tuple[Topic, ...]:
    """Return the topics to ask about. Each best separates the houses that the earlier ones separate least."""
    pairs = list(combinations(_known_houses(), 2))
    times_told = [0 for _ in pairs]
    # Only everyday questions that each of the six can answer.
    candidates = [
        topic
        for topic in TOPICS.values()
        if topic.declared[0].is_common and all(topic.brief(house.rules) for house in main_houses())
    ]
    chosen = [TOPICS[_ALWAYS_ASKED]]

    def tells(topic: Topic) -> list[bool]:
        return [topic.brief(one.rules) != topic.brief(other.rules) for one, other in pairs]

    while len(chosen) < MOST_QUESTIONS:
        best = max(
            candidates, key=lambda topic: sum(told / 2**n for told, n in zip(tells(topic), times_told, strict=True))
        )
        times_told = [n + told for n, told in zip(times_told, tells(best), strict=True)]
        candidates.remove(best)
        chosen.append(best)
    return tuple(topic for topic in TOPICS.values() if topic in chosen)


def finder_form() -> Html:
    """Return the finder's questions. An answer's value is the id of a house that plays that way."""

    def question(topic: Topic) -> Html:
        answers = {topic.brief(house.rules): house.id for house in reversed(_known_houses())}
        answers.pop("", None)
        choices = [
            *sorted(answers.items(), key=lambda each: (len(each[0]), each[0])),
            ("Something else, or not sure", ""),
        ]
        radios = (
            tag("label.switch", tag("input", type="radio", name=f"finder.{topic.options[0]}", value=house_id), text)
            for text, house_id in choices
        )
        hint = tag("p.remark", _HOW_TO_READ[topic.id]) if topic.id in _HOW_TO_READ else None
        return tag("fieldset.question", tag("legend", topic.question), hint, radios)

    return join(map(question, telling_topics()))


def nearest(answers: Mapping[str, str]) -> tuple[House, House, str]:
    """Return the nearest house, that house changed to fit the answers, and what to tell the reader."""
    given = {
        topic: built_in(answers[topic.options[0]]).rules for topic in telling_topics() if answers.get(topic.options[0])
    }

    def matches(house: House) -> int:
        return sum(topic.brief(house.rules) == topic.brief(rules) for topic, rules in given.items())

    base = max(_known_houses(), key=matches)
    ours = base.rules
    for topic, rules in given.items():
        if topic.brief(ours) == topic.brief(rules):
            continue
        try:
            ours = replace(ours, **{option: getattr(rules, option) for option in topic.options})
        except ImpossibleError:
            continue
    return base, base._replace(rules=ours), _verdict(base.name, matches(base), len(given))


def _verdict(name: str, matched: int, answered: int) -> str:
    if not answered:
        return f"You didn’t answer any, so we’ll start from {name}. Change whatever you play differently."
    if matched == answered:
        return f"Your closest match is {name}. It fits every answer you gave. Check the rest of its rules below."
    return (
        f"Your closest match is {name}. It fits {matched} of your {answered} answers. "
        "Where you play differently, we filled in your answer below."
    )
