"""The page on which any table is set up, and the parts of it that follow the house."""

import json

from handfoot.engine.errors import InputError
from handfoot.engine.openings import partners_open_too
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.houses import DEFAULT_HOUSE, built_in
from handfoot.position.dealing import SetupFault, empty_table
from handfoot.position.setup import Setup, blank_setup
from handfoot.position.wire import EditorFault, EditorLayout, TableChoice
from handfoot.referee.page import ruling_html
from handfoot.referee.record import rulings_on
from handfoot.subjects.rulebook import form_of
from handfoot.views.html import Html, join, rule_link, tag, with_figures
from handfoot.views.keypad import keypad
from handfoot.views.stage import button, stage, table_heading
from handfoot.views.table import actions
from handfoot.wording.seats import seat_name, team_name


def position_html() -> Html:
    """Return the page. It brings a blank setup and the usual layout, so that cards can be entered at once."""
    rules = built_in(DEFAULT_HOUSE).rules
    sending = (button("share", "Share", ".plain"), button("record", "Download", ".plain"))
    return join(
        table_heading("Any position", "Referee", "~/referee/", tag("span.sending.needs-js.screen-only", sending)),
        tag(
            "p.summary",
            "Set up a table, and try any move on it. Name only the cards that matter. The rest are dealt for you.",
        ),
        tag(
            "p.without-js",
            "Setting up a table needs JavaScript. You can still look up ",
            tag("a", "the rules", href="~/rules/"),
            ".",
        ),
        tag(
            "div.position.needs-js",
            tag("div.screen-only", id="whose-rules"),
            tag("div", id="opening"),
            _editor(),
            tag("section", _stage(rules), id="playing", aria_label="The table", hidden=True),
            tag(
                "p.buttons.keeping",
                tag("button.button", "Undo every move", type="button", data_do="rewind", hidden=True),
                button("clear", "Start over"),
            ),
            data_blank=json.dumps(blank_setup()),
            data_layout=json.dumps(layout(blank_setup(), rules)),
        ),
        _details(),
        _sharing(),
    )


def _editor() -> Html:
    entry = tag(
        "div.entry.screen-only",
        tag("div.guide", tag("div.words"), button("play", "Play", ".primary")),
        keypad(button("empty", "Clear")),
    )
    return tag("section", tag("div.zones"), entry, id="editor", aria_label="Set up the table")


def _details() -> Html:
    done = tag("button.button.primary", "Done")
    form = tag(
        "form", tag("div.dialog-head", tag("h2", "Round and players", id="details-title"), done), tag("div.fields")
    )
    return tag("dialog", form, id="details", aria_labelledby="details-title")


def _sharing() -> Html:
    close = tag("button.button", "Close", type="button", data_close=True)
    head = tag("div.dialog-head", tag("h2", "Share this position", id="sharing-title"), close)
    return tag("dialog", head, tag("div", id="shared"), id="sharing", aria_labelledby="sharing-title")


def _stage(rules: Rules) -> Html:
    edit = button("edit", "Edit", ".plain")
    extras = (
        button("undo", "Undo", ".plain"),
        tag("button.button.plain", "Ask partner", type="button", data_action="ask", hidden=True),
        button("hint", "Hint", ".plain"),
        button("rulings", "Ask the referee", ".plain"),
        edit,
    )
    play_on = tag("button.button.primary", "Play on", type="button", data_action="wait")
    return stage(
        None,
        None,
        tag("div.playing", actions(rules), tag("div.buttons.extras", extras)),
        tag("div.waiting", tag("div.buttons.stepper", edit, play_on), hidden=True),
        tag(
            "div.tallying",
            tag("div.buttons.stepper", button("undo", "Undo", ".plain"), edit, button("tally", "Next", ".primary")),
            hidden=True,
        ),
    )


def layout(setup: Setup, rules: Rules) -> EditorLayout:
    table = empty_table(setup, rules)
    seats, sides = len(table.players), len(table.teams)
    seatings = {(size, count) for size, counts in rules.seatings.items() for count in counts} | {(seats, sides)}
    return {
        "seats": [seat_name(table, n) for n in range(seats)],
        "teams": [team_name(table, n) for n in range(sides)],
        "tables": [_table_choice(*seating) for seating in sorted(seatings)],
        "hasKnee": bool(rules.stack_sizes["knee"]),
        "eachOpens": partners_open_too(rules) and seats > sides,
        "scoresOpening": form_of("opening_first", rules) == "bonus",
        "hasPile": rules.has_pile,
        "laysThrees": bool(rules.laid_aside),
        "mustAsk": rules.must_ask(seats, sides),
    }


def _table_choice(seats: int, sides: int) -> TableChoice:
    label = f"{seats} players, no partners" if seats == sides else f"{seats} players in {sides} teams"
    return {"seating": (seats, sides), "label": label}


def fault_shown(error: InputError) -> EditorFault:
    fault = error if isinstance(error, SetupFault) else SetupFault(str(error))
    link = rule_link(fault.rule, "The rule", classes=".more") if fault.rule else None
    say = tag("p.fault", with_figures(str(fault)), " ", link)
    return {"say": say, "zone": fault.zone, "isUnfinished": fault.is_unfinished}


def rulings_html(state: Round) -> Html:
    try:
        opening, taking, going_out = rulings_on(state)
    except InputError as error:
        return tag("p.notice", str(error))
    asked = {"Can I open?": opening, "Can I take the pile?": taking, "Can we go out?": going_out}
    # What doesn't arise, such as opening for a team that has opened, comes last.
    in_turn = sorted(asked.items(), key=lambda each: each[1].allowed is None)
    return tag(
        "div.rulings", (tag("section", tag("h3", question), ruling_html(ruling)) for question, ruling in in_turn)
    )
