import { expect, test } from '../../support/app.ts';
import { auditAxe, auditTv } from '../../support/audit.ts';

const PLAIN_ROLL_BUDGET = 6;

test('an evening of Blessings, by keyboard alone', async ({ app }) => {
  // It audits sixteen pictures of the TV, each at four sizes.
  test.slow();
  const enter = async (...texts) => {
    for (const text of texts) {
      await app.type(text);
      await app.press('Enter');
    }
  };
  const sees = async (name, ...texts) => {
    for (const text of texts) await expect(app.tv.locator('.room')).toContainText(text);
    await app.shot(name);
    await auditTv(app.tv, name);
  };
  const introduce = async (...words) => {
    await enter(...words);
    await app.press('Control+Enter');
  };
  const fairy = (name) => app.view().fairies.find((each) => each.name === name);
  await app.open({ game: 'blessings' });

  await test.step('fairies are chosen or rolled', async () => {
    await sees('01-empty', 'Once upon a time');
    await enter('Ana');
    await app.press('1', '1', '4');
    await sees('02-choosing', 'Ana, how are you blessed?', 'holding your nerve');
    await app.press('Enter', '4', '1', '3', 'Enter');
    await sees('03-naming', 'Ana, who are you?');
    await introduce('Sloe', 'Wrath', 'a locksmith');
    await app.press('Enter');
    await enter('Ben');
    await app.press('1', '2', '3', 'Enter', '5', '2', '5', 'Enter');
    await introduce('Pipit', 'Envy', 'a busker');
    await app.press('Enter');
    await enter('Cy');
    await app.press('2', '5', '1', '3', 'Enter', '4');
    await introduce('Tansy', 'Vanity', 'a florist');
    await app.press('Enter');
    await enter('Dee');
    await app.press('3');
    await introduce('Latch');
    expect(fairy('Sloe').inPlay).toEqual(['Strong', 'Hardy', 'Brave', 'Conjure', 'Shapechange']);
    expect(fairy('Latch').blessings.magic).toHaveLength(fairy('Latch').blessings.body.length);
    await app.press('2');
    await enter('Ask before you take');
    await app.press('1');
    await enter('The night market');
    await sees('04-mortal', 'The night market', 'Ask before you take');
  });

  await test.step('a plain roll keeps to its budget, whichever blessings help', async () => {
    for (const [ticks, dice] of [
      [[], '432'],
      [['2'], '4322'],
      [['1', '2'], '43222'],
      [['a'], '432222'],
    ]) {
      app.presses = 0;
      await app.press('1', ...ticks, 'Enter');
      await enter(dice);
      await app.press('Enter');
      expect(app.view().roll.keep).toMatchObject({ kept: [4, 3], effect: dice.length - 2 });
      expect(app.presses).toBeLessThanOrEqual(PLAIN_ROLL_BUDGET);
    }
  });

  await test.step('a fight shows its odds, and the other keep is one key away, even after a crash', async () => {
    await app.press('o');
    await enter('the toll witch', 'She fears bells');
    await app.press('2', '2', '2');
    await enter('4');
    await app.press('1', '3', '4');
    await expect(app.tv.locator('.tv')).toContainText('Against 9');
    // 70 of the 1296 rolls of four dice fall short of 9.
    await expect(app.tv.getByRole('list', { name: 'Odds' })).toContainText(/5%\s*Fails/);
    await sees('05-pool');
    await auditAxe(app.console, 'building a pool');
    await app.press('Enter');
    await enter('6541');
    await app.kill();
    await app.restart();
    await sees('06-keeping', 'Keep 5 and 4', 'Or keep 5, 4 and 1');
    await app.press('2');
    expect(fairy('Sloe')).toMatchObject({ fortune: 1, misfortune: 0 });
    await app.press('Control+z', '1');
    await sees('07-kept', '2 of 4', '+1 Fortune', '+1 Misfortune');
    await expect(app.tv.locator('.tv')).not.toContainText('fears bells');
    await app.press('g');
    await enter('He kicks over her stall');
    await app.press('m', '2', 'Enter', '2', 'Enter');
    await enter('122');
    await sees('08-failed', 'It is not enough');
    expect([fairy('Sloe').misfortune, fairy('Pipit').fortune]).toEqual([0, 1]);
    await app.press('c');
    await expect(app.console.getByText('Magic works only in the Fairy World').first()).toBeVisible();
    await app.press('e');
    await enter('The witch fled under the hill');
    await sees('09-between', 'The witch fled under the hill');
  });

  await test.step('each of the five magics leaves something in play', async () => {
    const cast = async (keys, dice) => {
      await app.press('c', ...keys, 'Enter');
      await enter(dice);
      await app.press('Enter');
    };
    await app.press('2');
    await enter('Under the hill');
    await sees('10-fairy', 'the Fairy World');
    await cast(['1', '1'], '5432');
    await sees('11-shaping', 'Tree-sized', 'out of reach');
    await app.press('Enter');
    await enter('a ladder of ivy');
    await cast(['1', '2'], '6332');
    await app.press('1');
    await enter('a grey heron');
    await app.press('2', 'Enter');
    await cast(['2', '1', '0'], '5432');
    await app.press('1');
    await enter('a second moon');
    await cast(['3'], '6332');
    await app.press('1');
    await enter('a black dog', 'Greed');
    await app.press('1', 'Enter');
    await cast(['2', '2', '1'], '5432');
    await app.press('1');
    await enter('three soft words');
    await sees('12-spells', 'Three soft words on the toll witch', '1 banked');
    await auditAxe(app.console, 'a table full of spells');
    expect(app.view().spells.map(({ leaves }) => leaves)).toEqual(['item', 'form', 'illusion', 'being', 'charm']);
    await app.press('r', '2');
    await enter('open her gate');
    await sees('13-ordered', 'nothing banked');
    await app.press('Shift+C');
    await sees('14-magics', 'The five magics');
    await app.press('Shift+C', 'b');
    await sees('15-catalogue', 'turning heads');
    await app.press('b');
  });

  await test.step('the clock ends what has run out, and the recap tells it all', async () => {
    await app.press('h', 'd', 'Enter');
    expect(app.view().spells.map(({ leaves }) => leaves)).toEqual(['item', 'form', 'illusion']);
    await app.press('e', 'Enter');
    await app.command('End the tale');
    await app.type('They asked, and she gave it gladly');
    await app.press('Control+Enter');
    await sees('16-ended', 'So the tale ended', 'Ask before you take');
    const recap = await app.recap();
    expect(recap).toContain('Pipit told the toll witch to open her gate');
    expect(recap).toMatch(/The charm that Pipit had laid on the toll witch lifted.*A black dog left the service/);
    expect(recap).not.toContain('fears bells');
  });
});
