import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCampaign } from '../../src/campaign/open.ts';
import { initialState, play } from '../../src/engine/play.ts';
import { games } from '../../src/games/index.ts';
import { newCampaign, note, playAll, reopen, seat, textsOf } from '../support/campaign.ts';
import { randomPlayer } from '../support/random-player.ts';

const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];
const seated = (campaign) => campaign.viewsOf().table.players.map(({ id }) => id);

describe.each(games)('$id', (game) => {
  test('a game that is reopened after each action equals one that never was', async () => {
    const { controls } = await import(`../../src/games/${game.id}/screens/controls.ts`);
    const nextMove = randomPlayer(controls, 11);
    let campaign = newCampaign(game);
    let state = initialState(game);
    for (let turn = 0; turn < 120; turn++) {
      const { action } = nextMove(game.views.console(state));
      state = play(game, state, action, turn).state;
      campaign.now = () => turn;
      playAll(campaign, action).close();
      campaign = reopen(campaign.store.file);
      expect(campaign.state).toEqual(state);
    }
  });
});

test('undo and redo have no limit, and survive a restart', () => {
  const notes = Array.from({ length: 130 }, (_, index) => note(`Note ${index}`));
  const first = playAll(newCampaign(), seat('Ana'), ...notes, ...notes.map(() => undo), undo);
  first.close();
  const campaign = reopen(first.store.file);
  expect([seated(campaign), textsOf(campaign)]).toEqual([[], []]);
  expect(campaign.act(undo).reason).toBe('There is nothing to undo.');
  playAll(campaign, redo, ...notes.map(() => redo));
  expect([seated(campaign), textsOf(campaign).at(-1)]).toEqual([['ana'], 'Note 129']);
  expect(campaign.act(redo).reason).toBe('There is nothing to redo.');
});

test('a new action after an undo leaves nothing to redo, and deletes nothing', () => {
  const campaign = playAll(newCampaign(), seat('Ana'), seat('Ben'), undo, seat('Cy'));
  expect(campaign.act(redo).ok).toBe(false);
  expect(seated(playAll(campaign, undo, redo))).toEqual(['ana', 'cy']);
  expect(campaign.store.get('SELECT count(*) AS entries FROM entry')).toEqual({ entries: 3 });
});

test('a batch stands or falls as one, and is one step of undo', () => {
  const campaign = newCampaign();
  expect(campaign.act({ type: 'batch', actions: [seat('Ana'), seat('Ana')] }).ok).toBe(false);
  expect(seated(playAll(campaign, { type: 'batch', actions: [seat('Ana'), seat('Ben')] }))).toEqual(['ana', 'ben']);
  expect(seated(playAll(campaign, undo))).toEqual([]);
});

test('a move made on an old view is refused, and an edit of words is not', () => {
  const campaign = playAll(newCampaign(), seat('Ana'));
  const { revision } = campaign.head;
  playAll(campaign, note('Words leave the revision alone'));
  expect(campaign.act(seat('Ben'), { revision }).ok).toBe(true);
  expect(campaign.act(seat('Cy'), { revision }).reason).toMatch(/changed meanwhile/);
  expect(campaign.act({ type: 'describePerson', player: 'ana', name: 'Marit' }, { revision }).ok).toBe(true);
});

test('a message that is sent again is applied once, after a restart too', () => {
  const first = playAll(newCampaign(), seat('Ana'), seat('Ben'));
  first.act(note('Once'), { key: 'a' });
  first.act(note('Taken back'), { key: 'b' });
  first.act(undo, { key: 'c' });
  first.close();
  const campaign = reopen(first.store.file);
  expect([campaign.act(undo, { key: 'c' }).ok, campaign.act(note('Once'), { key: 'a' }).ok]).toEqual([true, true]);
  expect(textsOf(campaign, { kind: 'note' })).toEqual(['Once']);
});

test('every commit is synced, and a closed campaign is one file', () => {
  const campaign = playAll(newCampaign(), seat('Ana'));
  const pragmas = ['journal_mode', 'synchronous', 'fullfsync'].map((name) =>
    campaign.store.db.pragma(name, { simple: true }),
  );
  expect(pragmas).toEqual(['wal', 2, 1]);
  campaign.close();
  readCampaign(campaign.store.file).close();
  expect(readdirSync(dirname(campaign.store.file))).toEqual(['test.faelight']);
});

test('a second writer is refused and reloaded, so the campaign never forks', () => {
  const one = playAll(newCampaign(), seat('Ana'));
  const other = reopen(one.store.file);
  playAll(one, seat('Ben'));
  expect(other.act(seat('Cy')).reason).toMatch(/Another program has just changed/);
  playAll(other, seat('Cy'));
  expect(one.act(undo).ok).toBe(false);
  expect([seated(one), seated(other)]).toEqual([0, 1].map(() => ['ana', 'ben', 'cy']));
});

describe('sessions', () => {
  const HOUR = 3_600_000;
  function evening() {
    const campaign = newCampaign();
    const clock = { now: new Date(2027, 0, 5, 23).getTime() };
    campaign.now = () => clock.now;
    return { campaign: playAll(campaign, seat('Ana')), clock };
  }

  test('one starts after six idle hours: never at midnight, nor on an edit', () => {
    const { campaign, clock } = evening();
    clock.now += 5.9 * HOUR;
    expect(playAll(campaign, seat('Ben')).session.number).toBe(1);
    clock.now += 6 * HOUR;
    expect(playAll(campaign, note('A thought in the morning')).session.number).toBe(1);
    expect(campaign.resuming).toBe(true);
    expect(playAll(campaign, seat('Cy')).session.number).toBe(2);
  });

  test('they can be ended, titled, merged and split', () => {
    const { campaign } = evening();
    const { sessions } = campaign;
    campaign.amend(() => sessions.end(1, 'The mill'));
    playAll(campaign, seat('Ben'), seat('Cy'));
    const outline = () => sessions.all().map(({ first, title }) => `${first} ${title}`);
    expect(outline()).toEqual(['1 The mill', '2 ']);
    campaign.amend(() => sessions.merge(2));
    expect(outline()).toEqual(['1 The mill']);
    campaign.amend(() => sessions.split(3));
    expect(outline()).toEqual(['1 The mill', '3 ']);
    expect(textsOf(campaign, { span: sessions.numbered(2) })).toEqual([expect.stringContaining('Cy')]);
  });
});
