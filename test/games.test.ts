import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { initialState, play } from '../src/engine/play.ts';
import { games } from '../src/games/index.ts';
import { randomPlayer } from './support/random-player.ts';
import { sitDown } from './support/table.ts';

const SEEDS = Number(process.env.SEEDS ?? 8);
const KEPT_BY_THE_CONSOLE = ['N', 'Shift+N', 'Shift+R', '*', '/', '?'];

describe.each(games)('$id', (game) => {
  const part = (path) => import(/* @vite-ignore */ `../src/games/${game.id}/${path}.ts`);

  test('random play never throws or gets stuck, and every offered move is accepted', async () => {
    const { controls } = await part('screens/controls');
    const { keys } = await part('screens/keys');
    for (let seed = 1; seed <= SEEDS; seed++) {
      const nextMove = randomPlayer(controls, seed);
      let state = initialState(game);
      for (let turn = 0; turn < 400; turn++) {
        const view = game.views.console(state);
        const { commands } = controls(view, { pick: 0, resuming: false });
        expect(new Set(commands.map(({ id }) => id)).size, 'commands share an id').toBe(commands.length);
        const live = commands.flatMap(({ id }) => keys[id]?.keys ?? []);
        expect(new Set(live).size).toBe(live.length);

        const move = nextMove(view);
        expect(move, `stuck at ${JSON.stringify(state.value)}, seed ${seed}`).not.toBeNull();
        for (const action of move.previews) {
          const parsed = game.actions.safeParse(action);
          if (parsed.success) game.preview?.(state, parsed.data);
        }
        const played = play(game, state, move.action, turn * 20_000);
        const where = `seed ${seed}, turn ${turn}, ${move.from}: ${JSON.stringify(move.action)}`;
        expect(played.reason, where).toBeUndefined();
        expect(played.lines.length, where).toBeGreaterThan(0);
        for (const { text } of played.lines) expect(text, where).not.toMatch(/^$|undefined|NaN|\[object|\bnull\b/);

        state = played.state;
        const stored = JSON.parse(JSON.stringify(state.context));
        expect(game.context.parse(stored), where).toEqual(state.context);
        game.views.table(state);
        game.views.sheets(state);
        game.standing(state);
        game.gauges?.(state);
        for (const { id, player } of game.cast(state)) if (player !== undefined) game.views.seat(state, id);
      }
    }
  });

  test('no two entries share a key, and none takes a key of the console', async () => {
    const all = Object.values((await part('screens/keys')).keys).flatMap((entry) => entry.keys);
    expect(all.filter((key, index) => all.indexOf(key) !== index || KEPT_BY_THE_CONSOLE.includes(key))).toEqual([]);
  });

  test('every rule in the reference has a test that starts with its number', async () => {
    const { rules } = await part('content/reference');
    const tests = globSync(`src/games/${game.id}/test/*.test.ts`).map((file) => readFileSync(file, 'utf8'));
    const untested = rules.filter(
      ({ id }) => !tests.some((source) => new RegExp(`\\(\\s*['"\`]${id}\\b`).test(source)),
    );
    expect(rules.length).toBeGreaterThan(0);
    expect(untested.map(({ id }) => id)).toEqual([]);
  });

  test('changing only a secret changes nothing that is public', async () => {
    const { secrets } = await part('test/secrets');
    const [one, other] = ['quince', 'medlar'].map((word) => {
      const table = sitDown(game);
      const seen = secrets(word).map((action) => {
        const { state } = table.play(action);
        const cast = game.cast(state);
        const seats = cast.filter(({ player }) => player !== undefined).map(({ id }) => game.views.seat(state, id));
        return { table: table.view, cast, seats, standing: game.standing(state), gauges: game.gauges?.(state) };
      });
      return { seen, lines: table.lines.filter((line) => !line.private), everything: table.lines };
    });
    expect(one.everything).not.toEqual(other.everything);
    expect(one.seen).toEqual(other.seen);
    expect(one.lines).toEqual(other.lines);
  });

  test('the sample plays from end to end', () => {
    const lines = readFileSync(`resources/samples/${game.id}.jsonl`, 'utf8').trim().split('\n');
    const actions = lines.map((line) => JSON.parse(line)).filter(({ type }) => type !== 'endSession');
    expect(sitDown(game, ...actions).lines.filter((line) => line.mark?.scene).length).toBeGreaterThan(1);
  });
});
