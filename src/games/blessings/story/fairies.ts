import { noted, passage, told } from '../../../engine/telling.ts';
import { clause, listed } from '../../../engine/words.ts';
import { fairyOf } from '../rules/find.ts';
import { called, nameOf } from '../rules/names.ts';
import type { Fairy } from '../state.ts';
import { corrected, type Tellers } from './lines.ts';
import { endings } from './spells.ts';

export function introduction(fairy: Fairy): string[] {
  const { blessings, curse, guise, about } = fairy;
  const name = nameOf(fairy);
  const gifts = [blessings.length && `blessed with ${listed(blessings)}`, curse && `cursed with ${clause(curse)}`];
  return [
    gifts.some(Boolean) && `${name} was ${gifts.filter(Boolean).join(', and ')}`,
    guise && `Among mortals, ${name} passed as ${guise}`,
    about,
  ].flatMap((each) => passage(each) || []);
}

export const fairyTellers: Tellers = {
  addFairy: ({ fairy, player }) => [noted('fairy', [fairy], `${player} joined the table`)],
  setBlessings({ fairy, rolled }, before, after) {
    const blessings = listed(fairyOf(after, fairy)!.blessings);
    if (fairyOf(before, fairy)!.blessings.length) {
      return [corrected([fairy], `the blessings of ${called(after, fairy)} became ${blessings}`)];
    }
    return [noted('fairy', [fairy], `${fairyOf(after, fairy)!.player} ${rolled ? 'rolled' : 'chose'} ${blessings}`)];
  },
  describeFairy({ fairy: id }, _, after) {
    const fairy = fairyOf(after, id)!;
    return [noted('fairy', [id], `${fairy.player} described ${fairy.name || 'their fairy'}`, ...introduction(fairy))];
  },
  removeFairy: ({ fairy }, before, after) => [
    { ...told('fairy', [fairy], `${called(before, fairy)} passed out of the tale`), detail: !before.scenes },
    ...endings(before, after),
  ],
  correctLuck({ fairy: id }, before, after) {
    const [was, now] = [fairyOf(before, id)!, fairyOf(after, id)!];
    const luck = ({ fortune, misfortune }: Fairy): string => `${fortune} Fortune and ${misfortune} Misfortune`;
    return [corrected([id], `${nameOf(now)} went from ${luck(was)} to ${luck(now)}`)];
  },
};
