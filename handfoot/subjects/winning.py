"""How rounds add up to a game."""

from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import FLAG, Whole
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

GAME_END = Rule("game-end", "Winning the game", "winner who wins how many rounds long tie game over")

GAME_END.says("totals_carry", "Add each round’s score to your team’s total. Then shuffle and deal again.")


@GAME_END.topic(
    "Length of the game",
    Option("target_score", Whole(0, 100_000), 0, "If the game is a race, what total wins? Put 0 to play by rounds."),
    Option("rounds", Whole(1, 12), 4, "How many rounds are in a game?", shown=lambda r: not r.target_score),
    Option("extra_round", FLAG, True, "Can you agree to one round more?", shown=lambda r: not r.target_score),
    race=Form(
        "The game is won by the first team to end a round with {total} or more.",
        "First to {total}.",
        "First to {total}",
        minute="The first team to {total} wins.",
    ),
    fixed=Form(
        "The highest total after {count:round} wins.",
        "{count:round}.",
        "{count:round}",
        minute="The highest total after {count:round} wins.",
    ),
    with_optional=Form(
        "The highest total after {count:round} wins. If there’s time, you can agree to play one more.",
        "{count:round}, and one more if you like.",
        "{count:round}, and one more if you like",
        minute="The highest total after {count:round} wins.",
    ),
)
def game_length(r: Rules) -> Finding:
    if r.target_score:
        return claim("race", total=r.target_score)
    return claim("with_optional" if r.extra_round else "fixed", count=r.rounds)


GAME_END.says("out_is_not_winning", Form(answer="Going out ends a round, but it doesn’t win the game."))


@GAME_END.statement(
    is_ruling=True,
    play_on="If more than one team gets there, the higher total wins. If they tie, play another round.",
    shared="Teams that tie share the win.",
)
def tie(r: Rules) -> Finding:
    return "play_on" if r.target_score else "shared"


GAME_END.term("Round", "The play from one deal to the adding up. A game has several.", "deal")
