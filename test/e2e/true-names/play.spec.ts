import { expect, test } from '../../support/app.ts';
import { auditAxe, auditTv } from '../../support/audit.ts';

const COMPANY = [
  { type: 'addCharacter', who: 'isaude', name: 'Isaude', player: 'Mira', anger: 2 },
  { type: 'addCharacter', who: 'hadrec', name: 'Hadrec', player: 'Tomas', anger: 5, trueName: 'Ember-Under-Snow' },
  { type: 'addPassion', who: 'hadrec', passion: 'col', text: 'His brother Col' },
  { type: 'addPassion', who: 'hadrec', passion: 'pride', text: 'Pride in never having knelt' },
  { type: 'addBeing', who: 'maddock', kind: 'victim', name: 'Reeve Maddock' },
  { type: 'openScene', title: 'Maddock’s well', setting: 'The last sweet well had a lid, and the lid had a lock.' },
];

/** Types each text, or each roll, and presses Enter after it. */
async function enter(app, ...texts) {
  for (const text of texts) {
    await app.type(text);
    await app.press('Enter');
  }
}

/** Waits for these words on the TV, and checks that the screen fits. */
async function onTv(app, name, words) {
  await expect(app.tv.locator('.room')).toContainText(words);
  await auditTv(app.tv, name);
  await app.shot(name);
}

test('a company gathers and calls a name, which stays off the TV until then', async ({ app }) => {
  await app.open({ game: 'true-names' });
  const tv = app.tv.locator('.room');
  await onTv(app, 'empty', 'The company gathers');
  await app.press('g');
  await onTv(app, 'empty-grimoire', 'No name has been learned');
  await app.press('g');
  await app.press('Enter');
  await enter(app, 'Isaude', 'Mira', 'A potter in exile', 'Clay-That-Remembers');
  await app.press('2');
  await enter(app, 'Her mother’s glaze', 'Love for Wren');
  await app.press('k', '0');
  await enter(app, 'Mother Sedge', 'She keeps the ford', 'Orrowen');
  await onTv(app, 'gathering', 'Not yet spoken');
  await app.press('Enter');
  await enter(app, 'The drowned ford', 'At dusk the ford lay under a fathom of black water.');

  await app.press('t', '1', '3');
  await expect(tv).toContainText('Potency 1');
  await app.press('1', '1');
  await expect(tv).toContainText('2 more chanters');
  await expect(tv).not.toContainText('vessel');
  await app.press('3');
  await onTv(app, 'checklist', /vessel.*Potency 6/s);
  await auditAxe(app.console, 'the checklist');
  await app.press('Enter');
  await app.type('Come up, old mother');
  expect(await app.tv.content()).not.toContain('Orrowen');
  await app.press('Enter');
  await onTv(app, 'called', 'Orrowen');

  await app.kill();
  await app.restart();
  await expect(app.prompt).toContainText('Isaude rolls 6 dice');
  await enter(app, '544211');
  await onTv(app, 'answered', '5 + 4 = 9');
  await app.press('Enter');
  await onTv(app, 'scene', 'Angered −1');

  app.presses = 0;
  await app.press('t', '1', 'Enter', 'Enter', 'Enter');
  await enter(app, '21');
  expect(app.presses).toBe(6);
  await onTv(app, 'free', 'was free of Isaude for ever');
  await app.press('t', '1');
  await expect(app.console.getByRole('alert')).toContainText('Someone else must call that name');

  const recap = await app.recap();
  expect(recap).toContain('Mother Sedge came, but was angered');
  expect(recap).not.toContain('Clay-That-Remembers');
});

test('a curse is weighed, goes awry, is corrected and runs out', async ({ app }) => {
  await app.open({ game: 'true-names', actions: COMPANY });
  await app.press('c', '1', '1', '2', '1', '3', '3', '3', '4', 'y');
  await onTv(app, 'weighing', 'Potency 6');
  await app.press('Enter');
  await enter(app, 'May every cup you lift be brine', 'He let a whole road go thirsty');
  await onTv(app, 'cursing', 'Isaude curses Reeve Maddock');
  await enter(app, '443221');
  await onTv(app, 'mishap', 'Roll for a mishap');
  await auditAxe(app.console, 'the mishap table');
  await enter(app, '2');
  await onTv(app, 'cursed', 'Mishap: All food tastes of ash');
  expect(app.view().curses).toMatchObject([{ bearer: { id: 'maddock' }, left: '1 year left' }]);

  await app.press('x', '3', '1', 'w');
  await enter(app, '2');
  await app.press('h', 'w');
  await enter(app, '2');
  await onTv(app, 'time', 'ran its course');
  expect(app.view().curses).toEqual([]);
  await app.press('Control+z');
  await onTv(app, 'undone', '2 weeks left');
});

test('rage takes over, turns to madness and depression, and is healed', async ({ app }) => {
  await app.open({ game: 'true-names', actions: COMPANY });
  await app.press('p', '2');
  await enter(app, 'Maddock told him to kneel');
  await onTv(app, 'provoked', '83%');
  await enter(app, '3');
  await onTv(app, 'rage', 'took over');

  await app.press('l', '1', '2', 'Enter');
  await onTv(app, 'crisis', 'Crisis 6');
  await enter(app, '1');
  await onTv(app, 'duration', 'Roll for how long');
  await enter(app, '4');
  await onTv(app, 'madness', 'would last four months');
  await app.press('Shift+H', '1', '3', 'Enter', '3', '3', 'Enter', 'Enter');
  await enter(app, '6521');
  await onTv(app, 'restored', /Ember-Under-Snow.*whole again/s);

  await app.press('l', 'Enter', 'Enter');
  await enter(app, '2', '3');
  await onTv(app, 'depression', 'Depressed: −5');
  await app.press('Shift+H', '1', '2', '2');
  await onTv(app, 'lashes', 'lashed out at Isaude');
  await app.press('a', '1');
  await onTv(app, 'roused', 'Roused to fight');
  await app.press('Shift+H', '1', '1', '1');
  await onTv(app, 'healed', 'Brought back');
  expect(app.view().company[1]).toMatchObject({ passions: [], affliction: null });
});
