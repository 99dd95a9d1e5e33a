"""The plays that are pictured under each rule."""

from collections.abc import Callable

from handfoot.engine.cards import JOKER
from handfoot.engine.rules import Rules
from handfoot.wording.pictures import Picture, laid, of_rank, opened, picked_up, smallest, stacked_book
from handfoot.wording.words import counted


def _labeled(**pictures: Picture) -> list[Picture]:
    return [picture._replace(label=name.replace("_", " ").capitalize()) for name, picture in pictures.items()]


def _openings(r: Rules) -> list[Picture]:
    if not r.has_minimum:
        return [opened(r, smallest("4", r))]
    kings = smallest("K", r)
    tried = (opened(r, kings, smallest("5", r)), opened(r, kings, (*smallest("Q", r)[1:], JOKER)))
    return [picture._replace(label=f"{picture.label}, round 1") for picture in tried]


def _wild_limits(r: Rules) -> list[Picture]:
    tried = ((of_rank("J", 4), ("2H", JOKER)), (of_rank("6", 4), ("2C", "2H", JOKER)))
    return [laid(r, naturals + wilds)._replace(label=counted(len(wilds), "wild")) for naturals, wilds in tried]


def _takes(r: Rules) -> list[Picture]:
    held = of_rank("9", max(2, r.short_of_meld(1)))
    mixed = picked_up(r, "9D", (held[0], *held[2:], "2C"))
    return [picked_up(r, "9D", held)._replace(label="Top card + your 9s"), mixed._replace(label="With a wild")]


_PICTURES: dict[str, Callable[[Rules], list[Picture]]] = {
    "melds": lambda r: _labeled(
        one_rank=laid(r, smallest("K", r)),
        with_a_wild=laid(r, (*smallest("8", r)[1:], "2C")),
        a_run=laid(r, ("5H", "6H", "7H")),
    ),
    "wild-limit": _wild_limits,
    "wild-melds": lambda r: _labeled(all_wild=laid(r, (*smallest("2", r)[1:], JOKER))) if r.wild_melds else [],
    "opening-minimum": _openings,
    "books": lambda r: _labeled(
        clean=laid(r, stacked_book("K", r, is_dirty=False)), dirty=laid(r, stacked_book("7", r, is_dirty=True))
    ),
    "pile-pair": lambda r: _takes(r) if r.has_pile else [],
}


def pictures_of(rule_id: str, rules: Rules) -> list[Picture]:
    return _PICTURES[rule_id](rules) if rule_id in _PICTURES else []
