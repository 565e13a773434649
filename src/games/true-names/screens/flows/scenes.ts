import { countedDice } from '../../../../engine/words.ts';
import { dice, line, words, type Flow } from '../../../../renderer/flow/ask.ts';
import { passTime } from '../../../../renderer/flow/time.ts';
import type { NamesAction } from '../../actions.ts';
import type { OwedRoll } from '../../views/console.ts';

export function* openScene(): Flow<NamesAction> {
  const described = yield* words({
    title: 'Open a scene',
    fields: {
      title: { label: 'Title', placeholder: 'Enter skips this' },
      setting: { label: 'Where and when', placeholder: 'Enter skips this' },
    },
  });
  return { type: 'openScene', ...described };
}

export function* endScene(): Flow<NamesAction> {
  const summary = yield* line('What changed?', { label: 'In a line', placeholder: 'Enter skips this' });
  return { type: 'endScene', summary };
}

export function* narrate(): Flow<NamesAction> {
  const text = yield* line('What comes next?', { label: 'For the TV and the recap' });
  return text.trim() ? { type: 'narrate', text } : null;
}

export function* wait(): Flow<NamesAction> {
  return { type: 'passTime', hours: yield* passTime() };
}

export function* roll({ count, roller, title, faces, isMishap }: OwedRoll): Flow<NamesAction> {
  const purpose = faces.length ? (isMishap ? ' for a mishap' : ' for how long it lasts') : '';
  const rolled = yield* dice({
    title: `${roller.name} rolls ${countedDice(count)}${purpose}`,
    colour: roller.colour,
    count,
    ...(faces.length
      ? { note: title, readBack: ([die]) => (die ? faces[die - 1]! : '') }
      : { preview: (dice) => ({ type: 'roll', dice }) }),
  });
  return { type: 'roll', dice: rolled };
}
