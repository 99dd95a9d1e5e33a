"""The guided round as HTML: a stage, and a template for each step."""

from collections.abc import Iterator

from handfoot.engine.cards import RANK
from handfoot.engine.errors import InputError, Refusal
from handfoot.engine.moves import Discard, Draw
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.houses import is_main, main_houses
from handfoot.houses.house import House
from handfoot.lessons.example import cards_of
from handfoot.lessons.facts import fill
from handfoot.position.link import link_to
from handfoot.position.setup import setup_of
from handfoot.site.first_round.steps import Step, guided_round
from handfoot.views.by_house import Houses
from handfoot.views.club_words import in_club_words
from handfoot.views.count import count_steps, result_told
from handfoot.views.html import Html, join, tag, with_figures
from handfoot.views.look import Look, what_changed
from handfoot.views.stage import button, stage, stepper
from handfoot.views.table import table
from handfoot.views.to_referee import TO_REFEREE


def files(houses: Houses) -> Iterator[tuple[str, str]]:
    for house in houses:
        yield f"learn/first-round/{house.id}.txt", in_club_words(round_html(house), house)


def round_html(house: House) -> Html:
    """Return the round under the house, or under the usual rules if it cannot be played there."""
    try:
        steps, end = guided_round(house.rules)
    except (InputError, Refusal):
        if is_main(house):
            raise
        return round_html(main_houses()[0])
    frames = [*(_played(step, house) for step in steps), *_watched(end, house)]
    moves = (
        tag("button.button", name, type="button", data_action=name.lower()) for name in ("Draw", "Meld", "Discard")
    )
    extras = (button("back", "Back", ".plain"), tag("span.place"), button("next", "Do it for me", ".plain"))
    onward = (
        tag("a.button", "Practice", href="~/practice/"),
        tag("a.button.primary", "On to the lessons", href="~/learn/"),
    )
    return tag(
        "div.guided.needs-js",
        stage(
            _board(steps[0]),
            _say(steps[0]),
            tag("div.playing", tag("div.buttons.actions", moves), tag("div.buttons.extras", extras)),
            tag("div.stepping", stepper(len(frames)), hidden=True),
            tag(
                "div.finished",
                tag("div.buttons.stepper", onward),
                tag("div.buttons.extras", button("back", "Back", ".plain"), button("restart", "Start over", ".plain")),
                hidden=True,
            ),
        ),
        TO_REFEREE,
        frames,
        data_shown=house.id,
        data_name=house.name,
    )


def _say(step: Step) -> Html:
    return tag("p", with_figures(step.say), " ", tag("b.to-do", step.do))


def _board(step: Step) -> Html:
    """Return the table with the cards to tap in gold. Melds that have just grown are marked too."""
    changed = what_changed(step.earlier, step.state)
    zones = frozenset({"stock"} if isinstance(step.move, Draw) else ())
    return table(step.state, Look(cards_of(step.move), lit_zones=zones, playable=True, gains=changed.gains))


def _position(state: Round, house: House) -> str:
    """Return the fragment of its link. The browser's Python cannot work these positions out, as it does a lesson's."""
    return link_to(setup_of(state), house._replace(rules=state.rules)).partition("#")[2]


def _played(step: Step, house: House) -> Html:
    move = step.move
    grown = [place for (_, place), _ in what_changed(step.state, play(step.state, move)).gains]
    return tag(
        "template",
        tag("div.say", _say(step)),
        tag("div.board", _board(step)),
        data_wants="draw" if isinstance(move, Draw) else "discard" if isinstance(move, Discard) else "meld",
        data_ranks=" ".join(RANK[card] for card in cards_of(move)),
        data_position=_position(step.state, house),
        data_onto=grown[0] if len(grown) == 1 else None,
    )


def _watched(end: Round, house: House) -> Iterator[Html]:
    out = tag("p", tag("b", "You went out!"), " ", with_figures(fill("{say last_turn} Now for the score.", end.rules)))
    *count, (_, scoreboard) = count_steps(end)
    game = fill("{say game_length}", end.rules)
    closing = join(tag("p", with_figures(result_told(end))), tag("p", with_figures(f"That’s one round. {game}")))
    for say, board in ((out, table(end, Look(whole=True))), *count, (closing, scoreboard)):
        yield tag("template", tag("div.say", say), tag("div.board", board), data_position=_position(end, house))
