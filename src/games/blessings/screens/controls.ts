import type { Command, Controls, Prompt } from '../../../renderer/flow/controls.ts';
import type { Move } from '../actions.ts';
import type { ConsoleView } from '../views/console.ts';
import { addChallenge, prepare, reveal } from './flows/challenges.ts';
import { addFairy, introduceFairy, setBlessings } from './flows/fairies.ts';
import { corrections, dismissals, oneOf, rewordings } from './flows/mending.ts';
import { act, keep, roll } from './flows/rolls.ts';
import { endScene, endTale, followMoral, gather, giveIn, letTimePass, startScene } from './flows/scenes.ts';
import { cast, indulge, order, shape } from './flows/spells.ts';

function promptsOf(view: ConsoleView): Prompt<Move>[] {
  const { step, offers, roll } = view;
  if (step === 'keeping') return [{ id: `keep:${roll!.dice.join('')}`, flow: () => keep(roll!) }];
  if (step === 'shaping') return [{ id: `shape:${roll!.fairy}`, flow: () => shape(view, roll!) }];

  const unmade = view.fairies.flatMap((fairy): Prompt<Move>[] => {
    if (!fairy.blessings.length)
      return [{ id: `bless:${fairy.id}`, flow: () => setBlessings(fairy), deferrable: true }];
    return fairy.described
      ? []
      : [{ id: `introduce:${fairy.id}`, flow: () => introduceFairy(fairy), deferrable: true }];
  });
  if (step === 'setup' || !view.fairies.length) {
    return [...unmade, { id: `gather:${view.fairies.length}`, flow: () => gather(view) }];
  }
  if (offers) return [...unmade, { id: 'act', flow: () => act(offers) }];
  return [...unmade, { id: `scene:${view.scenes}`, flow: () => startScene(view) }];
}

/** The first reason, when everybody has one. */
function whyNone(reasons: (string | null)[], nobody: string): string | null {
  return reasons.includes(null) ? null : reasons.length === 1 ? reasons[0]! : nobody;
}

function playing(view: ConsoleView): Command<Move>[] {
  const { why, offers, fairies, spells } = view;
  const beings = spells.filter(({ magic }) => magic === 'Summon').map((being) => being.whyNotIndulge);
  const tempted = fairies.map((fairy) => fairy.whyNotGiveIn);
  const charmed = spells.some(({ magic }) => magic === 'Enchant');
  const hidden = view.challenges.some((challenge) => challenge.hidden);
  return [
    { id: 'cast', label: 'Cast', why: why.cast ?? offers!.whyNoMagic, run: () => cast(offers!) },
    { id: 'followMoral', label: 'Follow the moral', why: why.followMoral, run: () => followMoral(view) },
    {
      id: 'giveIn',
      label: 'Give in',
      why:
        why.giveIn ?? whyNone(tempted, 'Giving in takes Misfortune to shed, and a curse that has not had this scene.'),
      run: () => giveIn(view),
    },
    { id: 'addOpponent', label: 'Opponent', why: why.addOpponent, run: () => addChallenge('opponent', false) },
    { id: 'addTask', label: 'Task', why: why.addTask, run: () => addChallenge('task', false) },
    {
      id: 'reveal',
      label: 'Reveal',
      place: hidden ? undefined : 'palette',
      secret: true,
      why: why.reveal ?? (hidden ? null : 'Nothing is hidden. Prepare an opponent or a task first.'),
      run: () => reveal(view),
    },
    {
      id: 'order',
      label: 'Give an order',
      place: charmed ? undefined : 'palette',
      why: why.order ?? (charmed ? null : 'Nobody is under a charm. Cast Enchant first.'),
      run: () => order(view),
    },
    {
      id: 'indulge',
      label: 'Indulge a being',
      place: beings.length ? undefined : 'palette',
      why: why.indulge ?? whyNone(beings, 'That takes a being not yet indulged in this scene, and Misfortune to shed.'),
      run: () => indulge(view),
    },
    { id: 'passTime', label: 'Time passes', why: why.passTime, run: letTimePass },
    { id: 'endScene', label: 'End scene', why: why.endScene, run: endScene },
    {
      id: 'endTale',
      label: 'End the tale',
      why: why.endTale,
      place: why.endTale ? 'palette' : undefined,
      run: endTale,
    },
  ];
}

function commandsOf(view: ConsoleView): Command<Move>[] {
  const { why, offers, step } = view;
  const [words, wrongs, ends] = [rewordings(view), corrections(view), dismissals(view)];
  const commands: Command<Move>[] = [
    ...playing(view),
    {
      id: 'dismiss',
      label: 'Dismiss',
      why: whyNone(
        ends.map((end) => end.why ?? null),
        ends[0]?.why ?? 'There is no spell, opponent or task to dismiss.',
      ),
      run: () => oneOf('What leaves the table?', ends),
    },
    {
      id: 'prepare',
      label: 'Prepare in secret',
      why: why.addTask,
      place: offers ? 'palette' : undefined,
      run: prepare,
    },
    {
      id: 'addFairy',
      label: 'Add a player',
      why: why.addFairy,
      place: offers ? 'palette' : undefined,
      run: () => addFairy(view),
    },
    { id: 'reword', label: 'Fix words', run: () => oneOf('Which words?', words) },
    {
      id: 'correct',
      label: 'Correct',
      why: wrongs.every((wrong) => wrong.why) ? 'There is nothing to correct yet.' : null,
      run: () => oneOf('What is wrong?', wrongs),
    },
  ];
  const rolls = (offers?.rollers ?? []).map((roller): Command<Move> => {
    return {
      id: `roll:${roller.id}`,
      label: `${roller.name} rolls`,
      place: 'board',
      why: roller.why,
      run: () => roll(offers!, roller),
    };
  });
  const reveals = view.challenges.flatMap(({ id, hidden }): Command<Move>[] =>
    hidden
      ? [
          {
            id: `reveal:${id}`,
            label: 'Reveal',
            place: 'board',
            why: why.reveal,
            run: { type: 'reveal', challenge: id },
          },
        ]
      : [],
  );
  // In a scene the buttons keep their places. Elsewhere most are of no use, and wait in the palette.
  const placed = commands.map((command) =>
    command.why && step !== 'acting' ? { ...command, place: 'palette' as const } : command,
  );
  return [...placed, ...rolls, ...reveals, ...words, ...wrongs, ...ends];
}

export function controls(view: ConsoleView): Controls<Move> {
  return { step: view.step, prompts: promptsOf(view), commands: commandsOf(view) };
}
