// Plays at the practice table through the page's own client, and times each request there and back.

let times = {};

async function timed(op, game, more) {
  const { ask } = await import(new URL("../assets/js/python/client.js", location.href));
  const started = performance.now();
  const reply = await ask({ op: `practice-${op}`, game, ...more });
  times[op] ??= [];
  times[op].push(performance.now() - started);
  return reply;
}

window.driver = {
  /** The reader's seat plays as the hints say. */
  async playRound(game) {
    let { turn } = await timed("show", game);
    while (turn !== "over") {
      const move = turn === "yours" ? (await timed("hint", game)).move : "ask yes";
      const reply = await (turn === "others" ? timed("others", game) : timed("act", game, { move }));
      if (!reply.moves) throw new Error(`${move} was not played: ${reply.say}`);
      game.moves = reply.moves;
      turn = reply.turn;
    }
    await timed("ending", game);
  },

  /** The table is shown first, as it would be for a reader, so that replaying its moves is not counted. */
  async askAbout(op, game) {
    await timed("show", game);
    await timed(op, game);
  },

  /** The milliseconds that it takes to refuse a request. */
  async refusal(request) {
    const { ask, InputError } = await import(new URL("../assets/js/python/client.js", location.href));
    const started = performance.now();
    const outcome = await ask(request).catch((error) => error);
    if (!(outcome instanceof InputError)) throw new Error(`It was not refused: ${outcome}`);
    return performance.now() - started;
  },

  takeTimes() {
    const taken = times;
    times = {};
    return taken;
  },
};
