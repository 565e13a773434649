import { amount, line, which, words, type Asks } from '../../../../renderer/flow/ask.ts';
import { FESTIVALS } from '../../content/festivals.ts';
import { MOST_POINTS } from '../../content/terms.ts';
import type { Fact } from '../../state.ts';
import type { ConsoleSheet, ConsoleView } from '../../views/console.ts';
import type { Duel } from '../../views/duel.ts';
import { roll, wager, whichSide } from './conflict.ts';
import { markGoal } from './episode.ts';
import { correctFact, rewordItem } from './items.ts';
import { setStats } from './making.ts';
import { menu, optionOf, type Entry, type Move } from './parts.ts';
import { changeRoster } from './roster.ts';

function* correctExperience({ id, name, colour, ...held }: ConsoleSheet): Move {
  const ask = (sort: 'positive' | 'negative'): Asks<number> => {
    const title = `How much ${sort} experience does ${name} hold?`;
    return amount({ title, colour, least: 0, most: MOST_POINTS, suggested: Math.min(held[sort], MOST_POINTS) });
  };
  return {
    type: 'correctExperience',
    character: id,
    positive: yield* ask('positive'),
    negative: yield* ask('negative'),
  };
}

function* describe({ id, player, name, description, colour }: ConsoleSheet): Move {
  const fields = {
    player: { label: 'Player', initial: player, required: true },
    name: { label: 'Character', initial: name, required: true },
    description: { label: 'Description', initial: description, long: true },
  };
  return { type: 'describeCharacter', character: id, ...(yield* words({ title: `Describe ${name}`, colour, fields })) };
}

function* whichGoal({ goals }: ConsoleSheet): Asks<ConsoleSheet['goals'][number]> {
  const chosen = yield* which({
    title: 'Which goal?',
    options: goals.map(({ id, text }) => ({ value: id, label: text })),
  });
  return goals.find(({ id }) => id === chosen)!;
}

export function changeSheet(view: ConsoleView, sheet: ConsoleSheet): Move {
  const { id, name, colour, goals } = sheet;
  const facts = [...sheet.facts, ...sheet.damage];
  const lines = [...facts, ...goals.map(({ id, text }) => ({ id, name: text }))];
  const none = (items: unknown[], what: string): string | null => (items.length ? null : `${name} has no ${what}.`);
  const most = ({ points }: Fact): number => (sheet.fresh && points > 0 ? points + sheet.unspent : MOST_POINTS);
  return menu({ title: `Change what about ${name}?`, colour }, [
    { value: 'stats', label: 'Stats', run: () => setStats(sheet) },
    {
      value: 'fact',
      label: 'Points of a fact or damage',
      why: none(facts, 'facts'),
      run: () => correctFact(id, facts, { most }),
    },
    { value: 'experience', label: 'Experience held', run: () => correctExperience(sheet) },
    { value: 'describe', label: 'Names and description', run: () => describe(sheet) },
    {
      value: 'reword',
      label: 'Words of a fact or goal',
      why: none(lines, 'facts or goals'),
      run: () => rewordItem(id, lines),
    },
    {
      value: 'drop',
      label: 'Give up a goal',
      why: none(goals, 'goals'),
      *run() {
        return { type: 'dropGoal', character: id, goal: (yield* whichGoal(sheet)).id };
      },
    },
    {
      value: 'judge',
      label: 'Judge a goal again',
      why: view.why.markGoal ?? none(goals, 'goals'),
      *run() {
        return yield* markGoal(sheet, yield* whichGoal(sheet));
      },
    },
    {
      value: 'remove',
      label: 'Leave the story',
      why: sheet.why.remove,
      run: { type: 'removeCharacter', character: id },
    },
  ]);
}

function* correctPoints({ sides }: Duel): Move {
  const { id, name, colour, points } = yield* whichSide('Whose points are wrong?', sides);
  const question = { title: `How many points does ${name} have?`, colour, least: 1, most: MOST_POINTS };
  const suggested = Math.min(points || 1, MOST_POINTS);
  return { type: 'correctPoints', side: id, points: yield* amount({ ...question, suggested }) };
}

export function correct(view: ConsoleView): Move {
  const { conflict: duel, why } = view;
  const inConflict: Entry[] = [
    { value: 'points', key: 'P', label: 'Conflict points', why: why.correctPoints, run: () => correctPoints(duel!) },
    { value: 'wager', key: 'W', label: 'The wager', why: why.correctWager, run: () => wager(duel!, 'correctWager') },
    { value: 'die', key: 'D', label: 'The die', why: why.correctRoll, run: () => roll(duel!, 'correctRoll') },
  ];
  return menu({ title: 'What is wrong?', note: 'A correction is written in the log, and can be undone.' }, [
    ...inConflict.filter((entry) => !entry.why),
    ...view.characters.map((sheet) => ({
      ...optionOf(sheet),
      value: `sheet:${sheet.id}`,
      run: () => changeSheet(view, sheet),
    })),
    { value: 'roster', key: 'O', label: 'An opponent', why: why.roster, run: () => changeRoster(view) },
  ]);
}

function* retitle({ episodes }: ConsoleView, episode: number): Move {
  const field = { label: 'Title', initial: episodes[episode - 1]!.title };
  return { type: 'retell', episode, title: yield* line(`The title of ${FESTIVALS[episode - 1]!.name}`, field) };
}

export function reword(view: ConsoleView): Move {
  const { conflict, scene, episode } = view;
  return menu({ title: 'Change which words?' }, [
    {
      value: 'stakes',
      label: 'The stakes',
      why: conflict ? null : 'There is no conflict.',
      *run() {
        return {
          type: 'retell',
          stakes: yield* line('What is at stake?', { label: 'Stakes', initial: conflict!.stakes }),
        };
      },
    },
    {
      value: 'scene',
      label: 'The scene',
      why: scene ? null : 'No scene has been set.',
      *run() {
        const fields = {
          scene: { label: 'Title', initial: scene!.title },
          setting: { label: 'Setting', initial: scene!.setting },
        };
        return { type: 'retell', ...(yield* words({ title: 'Describe the scene', fields })) };
      },
    },
    { value: 'title', label: 'The episode’s title', run: () => retitle(view, episode) },
    {
      value: 'last',
      label: 'The last episode’s title',
      why: episode > 1 ? null : 'This is the first episode of the year.',
      run: () => retitle(view, episode - 1),
    },
    ...view.characters.map((sheet) => ({
      ...optionOf(sheet),
      value: `sheet:${sheet.id}`,
      run: () => changeSheet(view, sheet),
    })),
  ]);
}
