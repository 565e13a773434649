import { against, bid, deal, does, elements, lean, roll, spend, support } from '../../../src/games/geasa/test/moves.ts';
import { expect, test } from '../../support/app.ts';
import { auditAxe, auditTv } from '../../support/audit.ts';
import { playInto } from '../../support/command.ts';
import { lendChineseFont } from '../../support/pdf.ts';

const NAMES = [
  'Wilhelmina Featherstonehaugh-Wolstenholm',
  '李明月光下的守夜人'.repeat(5).slice(0, 40),
  'ليلى بنت عبد الرحمن بن خلدون الأندلسية',
  'W'.repeat(40),
];
const named = (at) => NAMES[at % NAMES.length];
const wordy = (at) => `${named(at)} went down to the river `.repeat(12);

/** Each screen, as the moves that lead to it from the one before, with every text as long as it can be. */
function screens(count) {
  const ids = [...'abcdefgh'].slice(0, count);
  const others = ids.slice(1);
  const each = (moves) => ids.flatMap((player, at) => moves(player, at));
  const phase = (name) => does('goToPhase', { phase: name });
  const geis = (id) => ({ kind: 'geis', geis: id, action: wordy(1), penalty: wordy(2) });
  return {
    seats: each((player, at) => does('addPlayer', { player, name: named(at) })),
    stories: [
      ...each((player, at) => [
        does('describePerson', { player, name: named(at + 1), story: wordy(at) }),
        does('describeFae', { player, name: named(at + 2), who: wordy(at), want: wordy(at), weakness: wordy(at) }),
      ]),
      phase('stories'),
    ],
    elements: [...each(elements), phase('elements')],
    goals: [
      ...each((player, at) => [...'wxyz'].map((goal) => does('addGoal', { player, goal, text: wordy(at) }))),
      phase('goals'),
    ],
    supports: [
      ...each((player, at) => [3, 2, 1].map((value) => ({ ...support(player, value), name: wordy(at) }))),
      ...each((player, at) => [2, 1, 1].map((value, n) => ({ ...support(player, value, `s${n}`), name: named(at) }))),
      phase('supports'),
    ],
    fae: [phase('fae')],
    deals: [
      ...others.flatMap((id, at) => [deal('a', id), deal(id, 'a')].map((move) => ({ ...move, power: wordy(at) }))),
      ...others.map((player, at) =>
        does('addLink', {
          from: { kind: 'goal', player, id: 'w' },
          to: { kind: 'person', player: 'a' },
          as: at % 2 ? 'ally' : 'obstacle',
        }),
      ),
      phase('deals'),
    ],
    opening: [does('beginPlay'), ...others.map((id) => roll(id, 245566))],
    between: [roll('a', 126666)],
    scene: [
      does('startScene', { setting: wordy(0) }),
      ...[0, 1, 2, 3, 4].map((at) => does('addNpp', { npp: `n${at}`, name: named(at), controller: 'b' })),
      ...[spend('b', 'a', geis('g1')), roll('a', 6), spend('b', 'a', geis('g2')), roll('a', 6)],
      does('breakGeis', { geis: 'g1' }),
      does('tell', { text: wordy(2) }),
    ],
    element: [{ ...against(...others), stakes: wordy(1) }],
    bidding: [
      does('chooseElement', { element: 'heart' }),
      bid('a', 2),
      ...others.map((id) => lean(id, 156, 'against')),
      lean('a', 126),
      ...others.map((id) => bid(id, 5, { text: wordy(3) })),
    ],
    resuming: [does('openEvening')],
    outcome: [bid('a', 1)],
    reroll: [does('narrate', { text: wordy(0) })],
    epilogue: [
      does('endScene'),
      does('endTale'),
      ...each((player, at) => [
        does('settleGoal', { player, goal: 'w', fate: 'open' }),
        does('closeStory', { player, text: wordy(at) }),
      ]),
    ],
  };
}

for (const count of [2, 4, 8]) {
  test(`every screen fits the TV with ${count} players, long names, Chinese and Arabic`, async ({ app }) => {
    test.slow();
    await app.open({ game: 'geasa' });
    await lendChineseFont(app.tv);
    for (const [name, actions] of Object.entries(screens(count))) {
      await app.kill();
      playInto(app.folder, app.file, 'geasa', actions);
      await app.restart();
      await app.shot(`tv-${count}-${name}`, app.tv);
      await auditTv(app.tv, name);
      if (count === 2) await auditAxe(app.tv, name);
      if (name !== 'scene') continue;
      await app.command('The web');
      await expect(app.tv.getByText('The web of the tale')).toBeVisible();
      await app.shot(`tv-${count}-web`, app.tv);
      await auditTv(app.tv, 'the web');
      await app.press('Shift+W');
    }
  });
}

test('the tally and the target are at least 96 px at 1080p', async ({ app }) => {
  await app.open({ game: 'geasa', sample: true });
  const numbers = app.tv.locator('[data-tally]');
  await expect(numbers).toHaveText(['2', '3', '2']);
  const sizes = await numbers.evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(96);
  await app.shot('sample');
});
