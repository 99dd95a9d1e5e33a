"""The inherited values that a family should look at before it prints."""

from handfoot.houses.house import House
from handfoot.houses.sources import source_of
from handfoot.subjects.rulebook import TOPICS
from handfoot.subjects.statement import Topic

# Those on which published rule sheets agree least, in the order of play.
_MOST_VARIED = (
    *("minimums", "wild_cap", "wilds_alone", "red_threes_aside"),
    *("pile_taken", "books_to_go_out", "way_out", "red_three_left", "game_length"),
)


def worth_checking(house: House) -> list[Topic]:
    return [
        topic
        for topic in map(TOPICS.__getitem__, _MOST_VARIED)
        if source_of(topic, house).status == "inherited" and topic.arises(house.rules)
        if topic.rule not in house.replaced
    ]


def with_those_confirmed(house: House) -> House:
    confirmed = {option for topic in worth_checking(house) for option in topic.options}
    return house._replace(inherited=house.inherited - confirmed)
