"""Which rules change between two tables, each told once, the costliest first."""

from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.subjects.rulebook import TOPICS, differences, makes_a_difference
from handfoot.subjects.statement import Passage, Topic
from handfoot.visiting.contrast import Contrast, contrasts, told
from handfoot.visiting.places import PLACES, Place
from handfoot.visiting.stakes import stake_of, stake_of_new_rule

_IN_RULEBOOK_ORDER = sorted(PLACES, key=lambda place: list(TOPICS).index(place.id))


class Change(NamedTuple):
    place: Place
    usual: Passage  # empty if the guest has no such rule
    tonight: Passage  # empty if the guest's rule is not played
    brings: tuple[tuple[Place, Passage], ...]  # further rules that come with it, all of them new to the guest
    stake: int


@lru_cache(maxsize=4)
def changes(usual: Rules, tonight: Rules) -> tuple[Change, ...]:
    """Return the changes in order. A rule that another switches on is told with it. One switched off is not told."""
    found = {place: each for place in PLACES if (each := _contrasts(place, usual, tonight))}
    leaders = {place: _leader(place, list(found), usual, tonight) for place in found}
    listed = []
    for place in (place for place in found if leaders[place] is None):
        followers = (each for each in _IN_RULEBOOK_ORDER if leaders.get(each) is place and _is_played(each, tonight))
        brings = tuple((each, words) for each in followers if (words := told(each, tonight)))
        for contrast in found[place]:
            stake = max([stake_of(place, contrast), *(stake_of_new_rule(*each) for each in brings)])
            listed.append(Change(place, *contrast, brings, stake))
            brings = ()  # told once, where a place is told rank by rank
    return tuple(sorted(listed, key=lambda change: -change.stake))


def _applies(topic: Topic, rules: Rules) -> bool:
    return topic.arises(rules) and any(makes_a_difference(option, rules) for option in topic.options)


def _is_played(place: Place, rules: Rules) -> bool:
    """Return whether the rules have something to say here that does not go without saying."""
    return any(_applies(topic, rules) and topic.matters_to(rules) for topic in place.topics)


def _contrasts(place: Place, usual: Rules, tonight: Rules) -> list[Contrast]:
    is_switched = _is_played(place, usual) != _is_played(place, tonight)
    if is_switched or any(topic in differences(usual, tonight) for topic in place.topics):
        return contrasts(place, usual, tonight)
    return []


def _leader(place: Place, changed: list[Place], usual: Rules, tonight: Rules) -> Place | None:
    """Return the bigger change that switches this place on or off, if there is one."""
    topic = place.topics[0]
    if _applies(topic, usual) and _applies(topic, tonight):
        return None
    is_banned = any(claimed.form in place.bans.split() for claimed in topic.claims(usual))
    if is_banned and makes_a_difference(topic.options[0], tonight):
        return None
    by_id = {each.id: each for each in changed}
    return next((by_id[each] for each in place.follows.split() if each in by_id), None)
