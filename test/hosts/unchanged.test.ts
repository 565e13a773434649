import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepUnchanged } from '../../src/renderer/host/unchanged.ts';

test('a new frame shares the parts that did not change with the last', () => {
  const last = { players: [{ pool: [1, 2] }, { pool: [3] }] };
  const next = keepUnchanged(last, { players: [{ pool: [1] }, { pool: [3] }] });
  expect(next.players[1]).toBe(last.players[1]);
  expect(next.players[0]).toEqual({ pool: [1] });
  expect(keepUnchanged(last, structuredClone(last))).toBe(last);
});

test('whatever the last frame was, the new one reads as it was sent and the last is untouched', () => {
  // Few keys and values, so that two frames often nearly agree.
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 1),
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'b', '__proto__'), tie('tree'), { maxKeys: 2 }),
    ),
  }));
  const json = tree.map((each) => JSON.stringify(each));
  const holds = fc.property(json, json, (before, after) => {
    const last = JSON.parse(before);
    expect(JSON.stringify(keepUnchanged(last, JSON.parse(after)))).toBe(after);
    expect(JSON.stringify(last)).toBe(before);
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});
