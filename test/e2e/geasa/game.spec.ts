import { expect, test } from '../../support/app.ts';
import { auditAxe } from '../../support/audit.ts';

test('three players go from the first name to the printed sheet, across a kill in mid-bidding', async ({ app }) => {
  test.slow();
  async function say(...answers) {
    for (const answer of answers) {
      await app.type(answer);
      await app.press('Enter');
    }
  }
  async function look(name, onTv) {
    await expect(app.tv.locator('.room')).toContainText(onTv);
    await app.shot(name);
    await auditAxe(app.console, name);
  }
  /** Takes an idea for each of so many fields. */
  const ideas = (count) => app.press(...Array(count).fill(['F3', 'Enter']).flat());

  await app.open({ game: 'geasa' });
  await say('Ana', 'Ben', 'Cy');
  await look('seats', 'Who has come to tell a tale?');
  await app.press('Enter', 'Enter', 'Enter');
  await say('Marit', 'A baker who cannot sleep', 'Oswin', 'A miller in debt to everyone');
  await look('stories', 'A baker who cannot sleep');
  await say('Nell', 'A ferrywoman afraid of water', '');
  await app.press('h', 'e', 'e', 'l');
  await look('elements', 'What is your Person made of?');
  await app.press('o', 'h', 'Enter');
  await say('Keep the bakery', 'Buy the bakery', 'Cross the river');
  await ideas(3);
  await look('goals', 'Keep the bakery');
  await say('', '', '');
  await app.press('Shift+L', '1', '1', '2', '3', 'o', 'Enter');
  for (const support of ['Aunt Odile', 'The mill', 'A loud whistle', 'Picking locks']) await say(support, '');
  await look('supports', 'Aunt Odile');
  await say('', '', '', '');
  for (const name of ['Thistle', 'Hush', 'Pocket']) {
    await say(name);
    if (name === 'Pocket') await look('fae', 'Hush');
    await ideas(3);
  }
  await say('', '', 'Speak with crows', '', 'Taste a lie', '', 'Walk through mirrors');
  await look('deals', 'Walk through mirrors');
  await say('', '122346');
  await look('opening', 'Roll your six dice');
  await say('244556', '134455');
  await look('between', 'The tale begins with');

  await say('', 'The bakery, at four in the morning');
  await app.press('m');
  await say('The bailiff', 'He has a list');
  await app.press('2');
  await look('scene', 'The bailiff');
  await app.press('c', 'b', '3');
  await look('who', 'four in the morning');
  await say('', 'whether the ovens are seized');
  await look('element', 'Which Element');
  await app.press('e', '2', '5', '4', 's', '1');
  await look('support', 'leans on Aunt Odile');
  await say('136');
  await look('bidding', 'bid or pass');

  await app.kill();
  await app.restart();
  await expect(app.prompt).toContainText('Ben: bid or pass');
  await expect(app.tv.locator('[data-tally]')).toHaveText(['3', '3', '2']);
  await app.press('4', 'p', '1');
  await look('outcome', 'The magic of Pocket');
  await app.press('t');
  await say('She steps out of the bailiff’s shaving mirror');
  await look('reroll', 're-rolls');
  await say('3', '12', '2');

  await app.press('Shift+F', 'Enter');
  await say('Steal his keys');
  await app.press('r');
  await look('refused', 'four in the morning');
  await app.press('1', 'Enter');
  await say('bow', 'a kettle boils', 'your shoes squeak', 'dawn', '', '4');
  await app.press('Shift+G', 'b');
  await look('broken', 'You must bow');
  await app.press('Shift+W');
  await app.console.getByRole('button', { name: 'Web', exact: true }).click();
  await look('web', 'The web of the tale');
  await app.console.getByRole('button', { name: 'Sheets', exact: true }).click();
  await app.console.locator('#prompt').focus();
  await app.press('Shift+W', 'w', '1');
  await look('edit', 'four in the morning');
  await app.press('Escape', 'Escape', 'Shift+E');
  await say('The bakery is safe until Friday');
  await app.command('End the tale');
  await app.press('1', '3', '2');
  await say('And she slept at last');
  await look('epilogue', 'And she slept at last');

  const recap = await app.recap();
  for (const words of [
    'The bakery, at four in the morning',
    'At stake: whether the ovens are seized',
    'Marit called on the magic of Pocket',
    'shaving mirror',
    'You must bow when a kettle boils, or else your shoes squeak until dawn.',
    'The bakery is safe until Friday',
  ]) {
    expect(recap).toContain(words);
  }
  const { pages } = await app.print('sheets');
  expect(pages).toHaveLength(3);
  for (const words of ['Marit', 'Head 4', 'Aunt Odile', 'Walk through mirrors', 'a kettle boils', 'Thistle']) {
    expect(pages[0]).toContain(words);
  }
  expect(pages[2]).toContain('A ferrywoman afraid of water');
});
