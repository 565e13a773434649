import { expect, test } from 'vitest';
import { recapText } from '../../src/campaign/recap/index.ts';
import { previously } from '../../src/core/stage.ts';
import { newCampaign, note, playAll } from '../support/campaign.ts';
import { readyToPlay, toBidding } from '../support/geasa.ts';

const FORMATS = ['md', 'html', 'article', 'chat'];

function evening() {
  const bids = [
    { type: 'bid', player: 'p1', die: 3 },
    { type: 'passTurn', player: 'p2' },
    { type: 'narrate', text: 'The key is hers' },
  ];
  return playAll(newCampaign(), ...readyToPlay(), ...toBidding, ...bids);
}

const lineWith = (campaign, words) => campaign.log.find({ words, private: true }).at(-1).id;

test('it tells the cast and each scene, with the dice only when they are asked for', () => {
  const campaign = evening();
  const [story, dice] = [false, true].map((each) => recapText(campaign, { format: 'md', dice: each }));
  expect(story).toMatch(/## The cast[^]*Ana[^]*### [^]*The mill at dusk[^]*who keeps the key[^]*The key is hers/);
  const bid = campaign.log.find({ kind: 'bid' })[0].text;
  expect([story.includes(bid), dice.includes(bid)]).toEqual([false, true]);
});

test.each(FORMATS)('private, omitted and undone lines stay out of the %s recap', (format) => {
  const campaign = playAll(evening(), note('quince', { private: true }), note('medlar'), note('damson'), {
    type: 'undo',
  });
  campaign.amend(() => campaign.log.edit(lineWith(campaign, 'quince'), { starred: true }));
  campaign.amend(() => campaign.log.edit(lineWith(campaign, 'medlar'), { omitted: true, starred: true }));
  campaign.amend(() => campaign.log.edit(lineWith(campaign, 'hers'), { text: 'She took the sloe', starred: true }));
  const text = recapText(campaign, { format, dice: true });
  expect(text).toContain('She took the sloe');
  expect(text + JSON.stringify(previously(campaign))).not.toMatch(/quince|medlar|damson/);
  expect(recapText(campaign, { format, private: true }).includes('quince')).toBe(format !== 'chat');
});

test('a session’s recap has only that session, and ends where things then stood', () => {
  const campaign = evening();
  campaign.amend(() => campaign.sessions.end(1, 'The key'));
  playAll(
    campaign,
    { type: 'roll', player: 'p1', dice: [2] },
    { type: 'addGoal', player: 'p1', goal: 'g', text: 'Reach the sea' },
  );
  expect(recapText(campaign, { format: 'md', session: 1 })).toContain('Session 1: The key');
  expect(recapText(campaign, { format: 'md', session: 1 })).not.toContain('Reach the sea');
  expect(recapText(campaign, { format: 'md', session: 2 })).toMatch(/Where things stand[^]*each the sea/);
  expect(recapText(campaign, { format: 'md', session: 2 })).not.toContain('The key is hers');
  expect(() => recapText(campaign, { format: 'md', session: 3 })).toThrow('There is no session 3');
});

test.each([
  ['<img src=x onerror=alert(1)>', '&lt;img src=x onerror=alert(1)&gt;'],
  ['[a](javascript:b) ![[c]]', '\\[a\\]\\(javascript\\:b) !\\[\\[c\\]\\]'],
  [
    '**a** _b_ `c` ~~d~~ ==e== %%f%% $g$',
    '\\*\\*a\\*\\* \\_b\\_ \\`c\\` \\~\\~d\\~\\~ \\=\\=e\\=\\= \\%\\%f\\%\\% \\$g\\$',
  ],
  ['a\n\n# b\n---\n1. c', 'a  \n> \\# b  \n> \\---  \n> 1\\. c'],
  ['@all #tag www.example.com', '\\@all \\#tag www\\.example.com'],
])('in Markdown, %j stays text', (typed, written) => {
  expect(recapText(playAll(newCampaign(), note(typed)), { format: 'md' })).toContain(`> ${written}\n`);
});

test('the version for a chat fits one message, and calls nobody', () => {
  const campaign = playAll(evening(), ...Array.from({ length: 30 }, () => note(`@everyone ${'so long '.repeat(200)}`)));
  const text = recapText(campaign, { format: 'chat' });
  expect(text.length).toBeLessThan(2000);
  expect(text).toContain('everyone');
  expect(text).not.toContain('@everyone');
});

test('the cast says what a renamed character was called, while a line still calls them that', () => {
  const named = (name) => ({ type: 'describePerson', player: 'p1', name, story: 'the miller' });
  const campaign = playAll(newCampaign(), ...readyToPlay(), named('Old Tom'), ...toBidding);
  playAll(campaign, { type: 'callOff' }, { type: 'endScene' }, { type: 'startScene' });
  playAll(campaign, named('Wat Miller'));
  expect(recapText(campaign, { format: 'md' })).toContain(
    '**Wat Miller**, played by Ana: the miller. Earlier called Old Tom.',
  );
  const mentions = campaign.log.find({ words: 'Old Tom' });
  campaign.amend(() => mentions.forEach(({ id }) => campaign.log.edit(id, { omitted: true })));
  expect(recapText(campaign, { format: 'md' })).not.toContain('Old Tom');
});

test('what changed in a scene is a paragraph of its own, and is recalled however short it is', () => {
  const told = ['first', 'second', 'third', 'fourth', 'fifth'].map((nth) => ({
    type: 'tell',
    text: `The wheel of the mill went round for the ${nth} time`,
  }));
  const campaign = playAll(newCampaign(), ...readyToPlay(), ...told);
  playAll(campaign, { type: 'endScene', summary: 'The mill is sold' }, { type: 'startScene' }, ...told);
  expect(recapText(campaign, { format: 'md' })).toContain('\n\nThe mill is sold.\n\n');
  expect(previously(campaign).moments[0]).toBe('The mill is sold.');
});

test('the epilogue gives each player a paragraph', () => {
  const closing = (player, text) => ({ type: 'closeStory', player, text });
  const campaign = playAll(newCampaign(), ...readyToPlay(), { type: 'endScene' });
  playAll(campaign, { type: 'endTale' }, closing('p1', 'She sailed'), { type: 'settleWant', fae: 'p1', fate: 'lost' });
  playAll(campaign, closing('p2', 'He stayed'));
  expect(recapText(campaign, { format: 'md' })).toContain('\n\nShe sailed. Ana’s Fae went without.\n\nHe stayed.\n');
});
