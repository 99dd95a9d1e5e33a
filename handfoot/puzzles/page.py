"""A house's puzzles as HTML: the list, and each position with its controls."""

from collections.abc import Sequence
from typing import TypedDict
from zlib import crc32

from handfoot.engine.cards import Cards
from handfoot.houses.house import House
from handfoot.puzzles.file import GRADES
from handfoot.puzzles.proof import Offer, offers
from handfoot.puzzles.words import KIND_NAMES, RULES_IN_PLAY, goal_text
from handfoot.subjects.rulebook import RULES
from handfoot.views import cards
from handfoot.views.html import Html, classes_if, join, rule_link, tag, with_figures
from handfoot.views.look import Look
from handfoot.views.rules import passage_html
from handfoot.views.stage import button, stage, table_heading
from handfoot.views.table import actions, table
from handfoot.views.to_referee import TO_REFEREE
from handfoot.wording.pictures import Picture
from handfoot.wording.words import capital, cards_phrase

SOLVED = tag("b.verdict.yes", "Solved!")
WHERE_WILDS_GO = "Tap each wild right after the cards it goes with."
_HOW_TO_OPEN = f"Tap all the cards you’re opening with, then Meld. {WHERE_WILDS_GO}"
_HOW_TO_TAKE = f"Tap all the cards you’re opening with, then Take pile. {WHERE_WILDS_GO}"
_HOW_TO_PLAY = "You’ve already drawn. Tap cards, then tap a meld to add to it, or Meld to start one."


class Shown(TypedDict):
    id: str
    title: str
    html: str
    preview: str  # for when it is the puzzle of the day
    hints: list[str]
    rules: list[str]


class Collection(TypedDict):
    listing: str
    puzzles: list[Shown]  # in the list's order
    daily: list[str]  # ids, one for each day in turn
    rules: dict[str, str]  # by id


def collection(house: House) -> Collection:
    offered = offers(house.rules)
    shown = [_shown(offer, house) for offer in offered]
    rule_ids = dict.fromkeys(rule_id for each in shown for rule_id in each["rules"])
    return {
        "listing": listing(offered, house),
        "puzzles": shown,
        # Any fixed shuffle would do. This one keeps its order when a puzzle is added.
        "daily": sorted((each["id"] for each in shown), key=lambda name: crc32(name.encode())),
        "rules": {rule_id: _rule(rule_id, house) for rule_id in rule_ids},
    }


def listing(offered: Sequence[Offer], house: House) -> Html:
    if not offered:
        return tag("p.notice", f"None of the puzzles works under {house.name} rules. Choose other rules to try them.")
    by_grade = {grade: [offer for offer in offered if offer.puzzle.grade == grade] for grade in GRADES}
    return join(
        join(tag("h2", capital(grade)), tag("div.tiles", map(_tile, graded)))
        for grade, graded in by_grade.items()
        if graded
    )


def _tile(offer: Offer) -> Html:
    puzzle = offer.puzzle
    words = (tag("b", puzzle.title), " ", tag("span.remark", KIND_NAMES[puzzle.kind]), " ", tag("span.tick"))
    return tag("a.tile", words, href=f"#{puzzle.id}", data_puzzle=puzzle.id)


def _rule(rule_id: str, house: House) -> Html:
    rule = RULES[rule_id]
    return join(tag("h3", rule_link(rule_id, rule.title)), passage_html(rule.said(house.rules)))


def _shown(offer: Offer, house: House) -> Shown:
    puzzle = offer.puzzle
    rule_ids = dict.fromkeys((*puzzle.table.get("rules", ()), *RULES_IN_PLAY[puzzle.kind]))
    return {
        "id": puzzle.id,
        "title": puzzle.title,
        "html": join(table_heading(puzzle.title, "Puzzles", "#"), _stage(offer), TO_REFEREE),
        "preview": _preview(offer),
        "hints": [with_figures(hint) for hint in offer.hints],
        "rules": [rule_id for rule_id in rule_ids if house.uses(RULES[rule_id])],
    }


def _preview(offer: Offer) -> Html:
    puzzle = offer.puzzle
    shown = (
        [offer.goal.start.player.hand] if offer.goal else [*filter(None, [offer.plays[0].onto]), *offer.plays[0].groups]
    )
    return join(
        tag(
            "p", tag("b", puzzle.title), " ", tag("span.remark", f"{capital(puzzle.grade)} · {KIND_NAMES[puzzle.kind]}")
        ),
        tag("div.felt", map(cards.fan, shown)),
        tag("p.buttons", tag("a.button.primary", "Try it", href=f"#{puzzle.id}"), tag("span.tick")),
    )


def _stage(offer: Offer) -> Html:
    helps = (button("hint", "Hint", ".plain"), button("rules", "Rules", ".plain"))
    solved = _pair("solved", button("again", "Start over"), button("onward", "Next puzzle", ".primary"))
    ask = with_figures(goal_text(offer))
    if not offer.goal:
        playing = tag("div.playing", tag("div.buttons.extras", helps))
        in_rows = classes_if(in_rows=any(play.onto or play.label for play in offer.plays))
        board = tag("div.felt.suspects" + in_rows, (_suspect(play, offer) for play in offer.plays))
        return stage(board, None, playing, solved, ask=ask)
    start = offer.goal.start
    return stage(
        table(start, Look(playable=True)),
        tag("p", _HOW_TO_TAKE if start.phase == "draw" else _HOW_TO_PLAY if start.team.melds else _HOW_TO_OPEN),
        tag("div.playing", actions(start.rules), tag("div.buttons.extras", button("undo", "Undo", ".plain"), helps)),
        _pair("slipped", button("again", "Start over"), button("undo", "Undo", ".primary")),
        _pair("showing", button("again", "Let me try"), button("next", "Next", ".primary")),
        solved,
        ask=ask,
        classes=".puzzle" + classes_if(drawn=start.phase == "play"),
    )


def _pair(name: str, *buttons: Html) -> Html:
    return tag(f"div.{name}", tag("div.buttons.stepper", buttons), hidden=True)


def play_in_words(play: Picture) -> str:
    laid = "; ".join(map(cards_phrase, play.groups))
    return capital(f"{laid}, added to {cards_phrase(play.onto)}" if play.onto else laid)


def _spread(held: Cards) -> Html:
    return tag("span.fan", map(cards.face, held))


def _suspect(play: Picture, offer: Offer) -> Html:
    """Return a play to tap, followed by what is said of it."""
    shown = join(play.onto and (_spread(play.onto), tag("span.plus", "+")), map(_spread, play.groups))
    if play.allowed:
        reply = tag("p", tag("b.verdict.slip", "That one’s allowed."), " ", with_figures(play.caption))
    else:
        reply = tag("p", SOLVED, " ", with_figures(f"{play.caption} {offer.then}"))
    marks = {"type": "button", "data_do": "answer", "aria_label": play_in_words(play)}
    return join(tag("button.suspect", shown, data_right=not play.allowed, **marks), tag("template", reply))
