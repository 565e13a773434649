import * as fc from 'fast-check';
import { chmodSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { games } from '../../src/games/index.ts';
import { newCampaign, note, playAll, readJsonl, reopen, seat, textsOf } from '../support/campaign.ts';

/** Everything that an action could change, in memory and on the disk. */
const everything = (campaign) =>
  structuredClone([campaign.head, campaign.state, campaign.log.find({ private: true, limit: 5 })]);

function refusedUntilMended(campaign, cause, mend) {
  const before = everything(campaign);
  const action = { type: 'describePerson', player: 'ana', story: 'Once upon a time. '.repeat(1000) };
  expect(campaign.act(action).reason).toMatch(cause);
  expect(everything(campaign)).toEqual(before);
  mend();
  playAll(campaign, action).close();
  expect(textsOf(reopen(campaign.store.file)).at(-1)).toContain('Once upon a time.');
}

test('on a full disk an action is refused, and play goes on once there is room', () => {
  const campaign = playAll(newCampaign(), seat('Ana'));
  // SQLite's own limit raises the error that a full disk does.
  campaign.store.db.pragma('max_page_count = 1');
  refusedUntilMended(campaign, /not saved: the disk is full/, () =>
    campaign.store.db.pragma('max_page_count = 100000'),
  );
});

test('a read-only file opens, refuses actions, and takes them once it can be written', () => {
  const first = playAll(newCampaign(), seat('Ana'));
  const { file } = first.store;
  first.close();
  chmodSync(file, 0o444);
  chmodSync(dirname(file), 0o777);
  // Root may write to anything.
  const become = (user) => process.getuid?.() === 0 && process.seteuid(user);
  become(65534);
  onTestFinished(() => become(0));
  refusedUntilMended(reopen(file), /not saved: .*read-only/, () => (become(0), chmodSync(file, 0o644)));
});

test.skipIf(process.platform === 'win32')(
  'a file that is moved away during play takes no action until it is back',
  () => {
    const campaign = playAll(newCampaign(), seat('Ana'));
    const { file } = campaign.store;
    renameSync(file, `${file}.away`);
    refusedUntilMended(campaign, /moved or deleted/, () => renameSync(`${file}.away`, file));
  },
);

test.each(['whyNot', 'tell', 'isEdit', 'views'])('an exception inside a game’s %s changes nothing', (part) => {
  const { store, game } = playAll(newCampaign(), seat('Ana'));
  const fail = () => JSON.parse('{');
  const campaign = new Campaign(store, { ...game, [part]: part === 'views' ? { ...game.views, table: fail } : fail });
  const before = everything(campaign);
  expect(campaign.act(seat('Ben')).reason).toMatch(/not saved: Faelight met a fault of its own/);
  expect(everything(campaign)).toEqual(before);
});

test('a text may have 20,000 characters, and no more', () => {
  const campaign = playAll(newCampaign(), note('a'.repeat(20_000)));
  expect(campaign.act(note('a'.repeat(20_001))).reason).toBe('“text” is longer than the limit of 20,000 characters.');
});

describe.each(games)('$id', (game) => {
  test('a sample action with one field spoilt is refused in a sentence, or else can be read back', async () => {
    const sample = readJsonl(`resources/samples/${game.id}.jsonl`).filter(({ type }) => type !== 'endSession');
    const odd = fc.constantFrom(
      '__proto__',
      'constructor',
      'toString',
      '',
      '\ud800',
      -1,
      0,
      1.5,
      1e9,
      2 ** 53,
      [],
      JSON.parse('{"__proto__":1}'),
    );
    const spoilers = fc.array(fc.tuple(fc.nat(), fc.oneof(odd, odd, fc.jsonValue({ maxDepth: 2 }))), {
      minLength: 6,
      maxLength: 6,
    });
    const campaign = newCampaign(game);
    campaign.store.db.pragma('synchronous = OFF');
    for (const [seed, action] of sample.entries()) {
      const holds = fc.property(spoilers, (tries) => {
        for (const [which, value] of tries) {
          const fields = Object.keys(action);
          const [before, state] = [campaign.head.writes, campaign.state];
          const acted = campaign.act({ ...action, [fields[which % fields.length]]: value });
          if (acted.ok) {
            expect(campaign.states.after(campaign.head.entry)).toEqual(campaign.state);
            playAll(campaign, { type: 'undo' });
          } else {
            expect(acted.reason).toMatch(/^(?!.*(fault of its own|undefined))[^]*[.?!”]$/);
            expect([campaign.head.writes, campaign.state]).toEqual([before, state]);
          }
        }
      });
      await fc.assert(holds, { seed, numRuns: 3, endOnFailure: true });
      playAll(campaign, action);
    }
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});
