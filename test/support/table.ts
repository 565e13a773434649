import { initialState, play } from '../../src/engine/play.ts';

/** A game in memory, for tests of rules. `now` is the wall clock that actions are stamped with. */
export function sitDown(game, ...opening) {
  const table = {
    state: initialState(game),
    lines: [],
    now: Date.UTC(2027, 0, 5, 19),

    /** Plays each action, and throws at a refusal. */
    play(...actions) {
      for (const action of actions) {
        const played = play(game, table.state, action, table.now);
        if (!played.ok) throw new Error(`${JSON.stringify(action)} was refused: ${played.reason}`);
        table.state = played.state;
        table.lines.push(...played.lines);
      }
      return table;
    },

    /** The sentence that refuses an action, or null if it would be accepted. Changes nothing. */
    whyNot(action) {
      const played = play(game, table.state, action, table.now);
      return played.ok ? null : played.reason;
    },

    get view() {
      return game.views.table(table.state);
    },
    get console() {
      return game.views.console(table.state);
    },
  };
  return table.play(...opening);
}
