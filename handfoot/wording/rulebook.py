"""All the rules, in the order that a game is played."""

from handfoot.wording.chapters import ending, melding, pile, scoring, setting_up, turns

CHAPTERS = (
    setting_up.CHAPTER,
    turns.CHAPTER,
    melding.CHAPTER,
    melding.THREES,
    pile.CHAPTER,
    ending.CHAPTER,
    scoring.CHAPTER,
)
RULES = {rule.id: rule for chapter in CHAPTERS for rule in chapter.rules}
