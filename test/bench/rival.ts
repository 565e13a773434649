import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { median, times } from './measure.ts';

/** The median stored move of boardgame.io with FlatFile, which does not sync, after so many moves on this state. */
export async function benchRival(context, sizes, cache, folder) {
  // Fetched beside the generated campaigns, so that it is no dependency of ours.
  const home = join(cache, 'rival');
  mkdirSync(home, { recursive: true });
  if (!existsSync(join(home, 'node_modules/boardgame.io'))) {
    execSync('npm install --prefix . --ignore-scripts --silent boardgame.io@0.50.2 node-persist@3.1.0', { cwd: home });
  }
  const require = createRequire(join(home, 'index.js'));
  const { Master } = require('boardgame.io/master');
  const { FlatFile } = require('boardgame.io/server');
  const { createMatch } = require('boardgame.io/internal');
  const game = {
    name: 'table',
    setup: () => ({ ...structuredClone(context), last: null }),
    moves: { bid: ({ G }, bid) => void (G.last = bid) },
    // Within one endless turn its undo stack would grow with every move.
    turn: { maxMoves: 1 },
  };

  const figures = {};
  for (const size of sizes) {
    const db = new FlatFile({ dir: mkdtempSync(join(folder, 'rival-')) });
    await db.connect();
    // Its sweep for expired files would trip over one that is being written.
    db.games.stopExpiredKeysInterval();
    await db.createMatch('match', createMatch({ game, numPlayers: 1, setupData: undefined, unlisted: false }));
    const master = new Master(game, db, { send() {}, sendAll() {} });
    const move = (id) =>
      master.onUpdate(
        { type: 'MAKE_MOVE', payload: { type: 'bid', args: [{ player: 'ana', die: 1 + (id % 6) }], playerID: '0' } },
        id,
        'match',
        '0',
      );
    // Its log is filled with copies of its first hundred moves, which would take minutes to play out.
    await times(100, move);
    const { state, log } = await db.fetch('match', { state: true, log: true });
    await db.setState(
      'match',
      state,
      Array(size / 100 - 1)
        .fill(log)
        .flat(),
    );
    figures[size] = median(await times(60, (run) => move(100 + run)));
    if ((await db.fetch('match', { state: true })).state._stateID !== 160)
      throw new Error('boardgame.io refused a move');
  }
  return figures;
}
