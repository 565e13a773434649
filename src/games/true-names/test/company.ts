import { sitDown } from '../../../../test/support/table.ts';
import trueNames from '../index.ts';

export const DAY = 24;

/** Ana and Ben both know the name of the spirit Reed. Hob is there to be cursed. */
export function company(anger = 3, ...actions) {
  return sitDown(
    trueNames,
    { type: 'addCharacter', who: 'ana', name: 'Ana', anger, trueName: 'Ember' },
    { type: 'addPassion', who: 'ana', passion: 'pride', text: 'Her pride' },
    { type: 'addCharacter', who: 'ben', name: 'Ben', anger: 2 },
    { type: 'addBeing', who: 'reed', kind: 'spirit', name: 'Reed', trueName: 'Orrowen' },
    { type: 'addBeing', who: 'hob', kind: 'victim', name: 'Hob' },
    { type: 'learnName', caller: 'ana', thing: 'reed' },
    { type: 'learnName', caller: 'ben', thing: 'reed' },
    ...actions,
  );
}

export const call = (more = {}) => ({ type: 'callName', caller: 'ana', thing: 'reed', use: 'ward', ...more });
export const roll = (...dice) => ({ type: 'roll', dice });
export const wait = (hours) => ({ type: 'passTime', hours });
export const lose = (ownDoing = false) => ({ type: 'losePassion', who: 'ana', passion: 'pride', ownDoing });
export const afflict = (kind, hours = 100) => ({ type: 'correctAffliction', who: 'ana', affliction: { kind, hours } });

/** Potency 0, so 2 dice, unless `more` changes it. */
export function curse(more = {}) {
  const terms = { authority: 'earth', effect: 'inconvenient', duration: 'week' };
  return { type: 'layCurse', curse: 'c', caster: 'ana', victim: 'hob', ...terms, ...more };
}

/** The sum of the working that the TV shows once the move is made. */
export function potency(action, table = company()) {
  return table.play(action).view.moment.working.lines.reduce((total, { value }) => total + value, 0);
}

export const temper = (table, caller = 'ana') =>
  table.view.ledger.find(({ id }) => id === 'reed').callers.find(({ id }) => id === caller)?.temper;
export const ana = (table) => table.view.company[0];
export const story = (table) => table.lines.filter((line) => !line.private).map(({ text }) => text);
