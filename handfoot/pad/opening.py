"""The pad's check of whether some cards would open."""

from handfoot.engine.errors import InputError, Refusal
from handfoot.engine.laying import check_opening, lay_groups, opening_worth
from handfoot.engine.moves import Group
from handfoot.engine.rules import Rules
from handfoot.notation import supply
from handfoot.notation.melds import split_melds
from handfoot.views import cards
from handfoot.views.html import join, tag, verdict_mark, with_figures


def opening_verdict(text: str, number: int, total: int, rules: Rules) -> str:
    try:
        # Of two readings the plainer is judged, and its melds are shown.
        groups = supply.pick(split_melds(text, rules).cards, rules.all_cards(4))
    except InputError as error:
        return tag("p.notice", str(error))
    if not groups:
        return ""
    felt = tag("div.felt", map(cards.fan, groups))
    try:
        worth = opening_worth(lay_groups((), [Group(cards) for cards in groups], rules), rules)
        check_opening(worth, number, total, rules)
    except Refusal as refusal:
        return join(felt, tag("p", verdict_mark(False), " ", with_figures(refusal.message)))
    minimum = rules.opening_minimum(number, total)
    need = f"you need {minimum}" if minimum else "there’s no minimum"
    return join(felt, tag("p", tag("b.verdict.yes", "Enough."), with_figures(f" These come to {worth}, and {need}.")))
