import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { initialState, play } from '../../../engine/play.ts';
import geasa from '../index.ts';

test.each(globSync('test/cases/geasa/*.jsonl'))('the rules alone give every table in %s', (file) => {
  const done = [initialState(geasa)];
  let undone = [];

  function accepted(action) {
    if (action.type === 'undo') return done.length > 1 && undone.push(done.pop()) > 0;
    if (action.type === 'redo') return undone.length > 0 && done.push(undone.pop()) > 0;
    const played = play(geasa, done.at(-1), action, 0);
    if (!played.ok) return false;
    done.push(played.state);
    undone = [];
    return true;
  }

  for (const [index, line] of readFileSync(file, 'utf8').trim().split('\n').entries()) {
    const { action, ok, view } = JSON.parse(line);
    const where = `line ${index + 1}: ${JSON.stringify(action)}`;
    expect(accepted(action), where).toBe(ok);
    if (ok) expect(geasa.views.table(done.at(-1)), where).toMatchObject(view);
  }
});
