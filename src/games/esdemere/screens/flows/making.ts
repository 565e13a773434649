import { counted } from '../../../../engine/words.ts';
import { amount, choose, line, newId, ticks, words, type Asks } from '../../../../renderer/flow/ask.ts';
import type { Option } from '../../../../renderer/flow/questions.ts';
import { FACTS, GOALS, NAMES } from '../../content/ideas.ts';
import { KIND, KINDS, MOST_POINTS, STAT_POINTS, type Kind } from '../../content/terms.ts';
import type { ConsoleSheet, ConsoleView } from '../../views/console.ts';
import type { Move } from './parts.ts';

export const KIND_OPTIONS: Option<Kind>[] = KINDS.map((value) => ({
  value,
  label: KIND[value].name,
  detail: KIND[value].about,
}));

export function* addCharacter(): Move {
  const typed = yield* words({
    title: 'Who comes to live in Esdemere?',
    hint: 'Add each player but the moderator. Looks, dress and manner cost no points.',
    fields: {
      player: { label: 'Player', required: true },
      name: { label: 'Character', ideas: NAMES },
      description: { label: 'Description', placeholder: 'Looks, dress, place in the city' },
    },
  });
  return { type: 'addCharacter', character: yield* newId('character'), ...typed };
}

export function* setStats({ id, name, colour, stats }: ConsoleSheet): Move {
  const mind = yield* amount({
    title: `${name}: how much Mind?`,
    note: `${STAT_POINTS} points go to Mind (debate), Body (combat) and Spirit (seduction), with at least 1 in each.`,
    colour,
    least: 1,
    most: STAT_POINTS - 2,
    suggested: stats?.mind,
    readBack: (mind) => `Mind ${mind} leaves ${STAT_POINTS - mind} for Body and Spirit`,
  });
  const left = STAT_POINTS - mind;
  const body = yield* amount({
    title: `${name}: how much Body?`,
    note: `${left} points are left. Spirit takes the rest.`,
    colour,
    least: 1,
    most: left - 1,
    suggested: Math.min(left - 1, stats?.body ?? Math.ceil(left / 2)),
    readBack: (body) => `Mind ${mind}, Body ${body}, Spirit ${left - body}`,
  });
  return { type: 'setStats', character: id, mind, body, spirit: left - body };
}

export function* nameFact({ name, colour }: ConsoleSheet, kind: Kind): Asks<string> {
  return yield* line(`${name}: name the ${kind}`, { label: KIND[kind].name, ideas: FACTS[kind] }, { colour });
}

export function* addFact(sheet: ConsoleSheet): Move {
  const { id, colour, unspent } = sheet;
  const kind = yield* choose({
    title: `${sheet.name}: add a fact`,
    note: `${counted(unspent, 'starting point')} left to place.`,
    hint: 'A fact adds its points to any conflict that it bears on.',
    colour,
    options: KIND_OPTIONS,
  });
  const name = yield* nameFact(sheet, kind);
  const title = `How many points for ${name ? `“${name}”` : 'it'}?`;
  const readBack = (points: number): string => `Leaves ${counted(unspent - points, 'point')}`;
  const points = unspent > 1 ? yield* amount({ title, colour, least: 1, most: unspent, readBack }) : 1;
  return { type: 'addFact', character: id, fact: yield* newId('fact'), kind, name, points };
}

export function* addGoal({ id, name, colour }: ConsoleSheet): Move {
  const hint = 'The moderator builds the episodes from these, so choose something worth a year.';
  const field = { label: 'Goal', required: true, ideas: GOALS };
  const text = yield* line(`${name}: set a goal for the year`, field, { colour, hint });
  return { type: 'addGoal', character: id, goal: yield* newId('goal'), text };
}

export function* setHouseRules({ houseRules }: ConsoleView): Move {
  const on = yield* ticks({
    title: 'Which house rules are in force?',
    options: [
      {
        value: 'gainTaken',
        label: 'Points taken are gained',
        detail: 'Otherwise they are gone',
        ticked: Number(houseRules.gainTaken),
      },
      {
        value: 'penaltyPerPoint',
        label: 'Each negative point held lowers the die',
        detail: 'Otherwise by 1, however many',
        ticked: Number(houseRules.penaltyPerPoint),
      },
    ],
  });
  const factPoints = yield* amount({
    title: 'How many points of facts does a character start with?',
    least: 0,
    most: MOST_POINTS,
    suggested: houseRules.factPoints,
  });
  const [gainTaken, penaltyPerPoint] = [on.includes('gainTaken'), on.includes('penaltyPerPoint')];
  return { type: 'setHouseRules', factPoints, gainTaken, penaltyPerPoint };
}
