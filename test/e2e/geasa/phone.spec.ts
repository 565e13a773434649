import { seat } from '../../../src/games/geasa/test/moves.ts';
import { expect, test } from '../../support/app.ts';
import { auditAxe } from '../../support/audit.ts';

test('a player writes their whole character on a phone, and the TV shows it', async ({ app }) => {
  await app.open({ game: 'geasa', actions: [seat('ana'), seat('ben')] });
  const phone = await app.phone('Ana');
  for (const [label, text] of Object.entries({
    "Person's name": 'Marit',
    Story: 'A baker who cannot sleep',
    'A new Goal': 'Keep the bakery',
    'New at 3': 'Aunt Odile',
    "Fae's name": 'Thistle',
    'What makes you weak?': 'Bells',
  })) {
    await phone.getByLabel(label).fill(text);
    await phone.getByLabel(label).blur();
  }
  await phone.getByLabel('The kind of Aunt Odile').selectOption('people');
  await phone.getByRole('button', { name: /^Life/ }).click();
  await phone.getByRole('button', { name: /^Head/ }).click();
  for (const words of ['Marit', 'A baker who cannot sleep', 'Thistle'])
    await expect(app.tv.getByText(words)).toBeVisible();
  await expect
    .poll(() => app.view().players[0])
    .toMatchObject({
      elements: { head: 3, heart: 2, life: 4, loins: 2 },
      goals: [{ text: 'Keep the bakery' }],
      supports: [{ name: 'Aunt Odile', kind: 'people', value: 3 }],
      fae: { weakness: 'Bells' },
    });
  await app.shot('phone-making', phone);
  await auditAxe(phone);
});

test('a phone shows its player’s dice, turn and Geasa', async ({ app }) => {
  await app.open({ game: 'geasa', sample: true });
  const phone = await app.phone('Ana');
  await expect(phone.getByText('It is your turn.')).toBeVisible();
  await expect(phone.getByText('You must sing out the hour')).toBeVisible();
  await expect(phone.getByRole('img', { name: '4, failure' })).toBeVisible();
  await app.shot('phone-playing', phone);
  await auditAxe(phone);
});
