"""Questions about how a game ends."""

from handfoot.answers.question import About
from handfoot.subjects.winning import GAME_END

_NO_TARGET = "No set score. The highest total after {count:round} wins."

about = About(GAME_END)
about.quote("who-wins", "Who wins the game?", "game_length out_is_not_winning")
about.restate(
    "how-many-rounds",
    "How many rounds are in a game?",
    "game_length",
    fixed="{count:round}.",
    with_optional="{count:round}, and one more if you all agree.",
    race="As many as it takes for a team to reach {total}.",
)
about.restate(
    "play-to",
    "What score do we play to?",
    "game_length",
    race="{total}. Finish the round before you check.",
    fixed=_NO_TARGET,
    with_optional=_NO_TARGET,
)
about.restate("out-wins", "Does going out win the game?", "out_is_not_winning", yes="No. It only ends the round.").then(
    "game_length"
)
about.restate(
    "tie",
    "What if there’s a tie?",
    "tie",
    play_on="Play another round. That’s only if the teams tie on a winning total.",
    shared="Teams that tie share the win.",
)
about.mishap(
    "leave-early",
    "What if someone has to leave, or we run out of time?",
    "Let someone else take over their cards, or stop there. The highest total after the last finished round wins.",
).then("game_length")
