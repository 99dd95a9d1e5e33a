"""Moves as text: "draw", "take 7S 7D", "meld AS AH AD, 2C to K", "discard 4D"."""

import re
from typing import NamedTuple

from handfoot.engine.cards import WILD_RANKS, Cards
from handfoot.engine.errors import UnreadableError
from handfoot.engine.melds import WILD
from handfoot.engine.moves import Ask, Discard, Draw, Group, Lay, Move, Take, Target
from handfoot.files.tables import did_you_mean
from handfoot.files.toml import quoted
from handfoot.notation import supply
from handfoot.notation.cards import MOST_CHARACTERS, Wanted, check_count, parse_cards
from handfoot.notation.tokens import phrases_of

VERBS = ("draw", "take", "meld", "discard", "ask")
# "Draw from the stock" and "take the pile" say no more than the verb alone.
_SOURCES = {"draw": r"( from)?( the)? (stock|deck|draw pile)\W*", "take": r"( from)?( the)?( discard)? pile\W*"}
# "take top" lays the pile's top card on the open meld of its rank, with nothing from the hand.
_TOP_ALONE = "top"
_NAMES_THE_TOP = re.compile(r"(?i)[ :]*(?:the )?top\b(?: card| discard)?")

TypedGroup = tuple[list[Wanted], Target | None]


class TypedMove(NamedTuple):
    """A move that has been read, before its cards are matched to a hand."""

    verb: str
    groups: tuple[TypedGroup, ...]
    answer: bool = False

    def for_hand(self, hand: Cards) -> Move:
        lists = [wanted for wanted, _ in self.groups]
        named = [each for wanted in lists for each in wanted]
        if supply.UNCOLORED_THREE in named and supply.holds_both_colors(hand):
            held = sum(map(hand.count, supply.UNCOLORED_THREE.candidates))
            if held > sum(each.rank == "3" for each in named):
                supply.require_colors(named)
        picked = supply.pick(lists, hand)
        groups = tuple(Group(cards, target) for cards, (_, target) in zip(picked, self.groups, strict=True))
        if self.verb == "ask":
            return Ask(self.answer)
        if self.verb == "draw":
            return Draw()
        if self.verb == "discard":
            return Discard(picked[0][0])
        return Take(groups) if self.verb == "take" else Lay(groups)


def parse_move(text: str) -> TypedMove:
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"A move can be {MOST_CHARACTERS:,} characters long at most.")
    match = re.fullmatch(r"\W*([^\W\d]*)(.*)", text, re.DOTALL)
    assert match
    verb, rest = match[1].lower(), match[2]
    if verb not in VERBS:
        raise UnreadableError(f"{quoted(text)} is not a move. {did_you_mean(verb, VERBS)}")
    if verb == "ask":
        if (answer := rest.strip(" :,.").lower()) not in ("yes", "no"):
            raise UnreadableError("Give the partner’s answer: “ask yes” or “ask no”.")
        return TypedMove(verb, (), answer == "yes")
    if re.fullmatch(_SOURCES.get(verb, ""), rest.lower()):
        rest = ""
    if verb == "take":
        rest = re.sub(rf"(?i)^{_SOURCES[verb]}with\b", "", rest)
    groups = _groups(rest, verb)
    cards = sum(len(wanted) for wanted, _ in groups)
    if verb == "draw" and groups:
        raise UnreadableError("A draw names no cards. Write just “draw”.")
    if verb == "discard" and (cards != 1 or len(groups) != 1 or groups[0][1]):
        raise UnreadableError("A discard names exactly one card, as in “discard 4D”.")
    if (verb == "meld" and not groups) or not all(wanted for wanted, _ in groups[verb == "take" :]):
        raise UnreadableError("Name the cards to meld, as in “meld AS AH AD, 2C to K”.")
    return TypedMove(verb, groups)


def move_text(move: Move) -> str:
    match move:
        case Draw():
            return "draw"
        case Ask(is_granted):
            return f"ask {'yes' if is_granted else 'no'}"
        case Discard(card):
            return f"discard {card}"
        case Take(groups) | Lay(groups):
            verb = "take" if isinstance(move, Take) else "meld"
            return f"{verb} {', '.join(map(_group_text, groups))}".strip()


def _group_text(group: Group) -> str:
    words = list(group.cards)
    if target := group.target:
        words += ["to", *((target.kind, target.rank) if target.place is None else ("meld", str(target.place + 1)))]
    return " ".join(filter(None, words)) or _TOP_ALONE


def _groups(text: str, verb: str) -> tuple[TypedGroup, ...]:
    top = _NAMES_THE_TOP.match(text) if verb == "take" else None
    groups: list[TypedGroup] = []
    cards = 0
    for n, part in enumerate(text[top.end() if top else 0 :].split(",")):
        group = _group(part, is_meld=verb != "discard")
        check_count(cards := cards + len(group[0]))
        if group != ([], None) or (top and n == 0):
            groups.append(group)
    return tuple(groups)


def _group(text: str, *, is_meld: bool) -> TypedGroup:
    cards, *target = re.split(r"(?i)\b(?:to|on|onto)\b", text, maxsplit=1)
    return parse_cards(cards, is_meld=is_meld), _target(target[0].lower()) if target else None


def _target(text: str) -> Target:
    if match := re.fullmatch(r"\s*meld\s+([1-9][0-9]?)\W*", text):
        return Target(place=int(match[1]) - 1)
    words = [word for word in text.split() if word not in ("the", "my", "our", "book", "meld", "of")]
    kind = words.pop(0) if words and words[0] in ("clean", "dirty") else ""
    tokens = [token for phrase in phrases_of(" ".join(words)) for token in phrase.tokens]
    if len(tokens) != 1 or not tokens[0].rank:
        raise UnreadableError(f"{quoted('to' + text)} names no meld. Write “to K”, “to clean K” or “to wild”.")
    rank = tokens[0].rank
    return Target(WILD) if rank in (WILD, *WILD_RANKS) else Target(rank, kind)
