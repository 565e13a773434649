import { capitalised } from '../../../../engine/words.ts';
import { choose, line, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import { passTime } from '../../../../renderer/flow/time.ts';
import type { Move } from '../../actions.ts';
import { KIND_NAMES, KINDS_IN, WORLD_NAMES, WORLDS, type World } from '../../content/blessings.ts';
import { MORALS } from '../../content/ideas.ts';
import type { ConsoleView } from '../../views/console.ts';
import { addFairy, whichFairy } from './fairies.ts';

export function* setMoral(view: ConsoleView): Asks<Move & { moral: string }> {
  const moral = yield* line(
    'What is the moral of this tale?',
    { label: 'Moral', initial: view.moral, ideas: MORALS },
    { hint: 'A fairy who lives by it, at a cost, gains Fortune.' },
  );
  return { type: 'setMoral', moral };
}

export function* startScene(view: ConsoleView): Asks<Move> {
  const ended = view.step === 'ended';
  const world = yield* choose<World>({
    title: ended ? 'The tale has ended. Is there more to tell?' : `Scene ${view.scenes + 1}: in which world?`,
    options: WORLDS.map((value) => ({
      value,
      label: capitalised(WORLD_NAMES[value]),
      detail: KINDS_IN[value].map((kind) => KIND_NAMES[kind]).join(' and '),
      why: view.why.startScene,
    })),
    suggested: ended || view.why.startScene ? undefined : 'mortal',
  });
  const setting = yield* line('Where does it open?', { label: 'Setting', placeholder: 'Enter skips' });
  return { type: 'startScene', world, setting };
}

/** Between one fairy being made and the next, or the first scene. */
export function* gather(view: ConsoleView): Flow<Move> {
  if (!view.fairies.length) return yield* addFairy(view);
  const next = yield* choose({
    title: 'Is everyone here?',
    options: [
      { value: 'add', label: 'Add a player', why: view.why.addFairy },
      { value: 'begin', label: 'Begin the tale', why: view.why.startScene },
    ],
    suggested: view.why.addFairy ? undefined : 'add',
  });
  if (next === 'add') return yield* addFairy(view);
  const moral = view.moral ? null : yield* setMoral(view);
  return [...(moral?.moral ? [moral] : []), yield* startScene(view)];
}

export function* describeScene(view: ConsoleView): Flow<Move> {
  const setting = yield* line('Where is this scene?', { label: 'Setting', initial: view.scene!.setting });
  return { type: 'describeScene', setting };
}

export function* endScene(): Flow<Move> {
  return { type: 'endScene', summary: yield* line('What changed?', { label: 'Summary', placeholder: 'Enter skips' }) };
}

export function* endTale(): Flow<Move> {
  return { type: 'endTale', text: yield* line('How does the tale end?', { label: 'Ending', long: true }) };
}

export function* letTimePass(): Flow<Move> {
  return { type: 'passTime', hours: yield* passTime() };
}

export function whatHappened(title: string, colour: number): Asks<string> {
  return line(title, { label: 'What happened', placeholder: 'Enter skips' }, { colour });
}

export function* followMoral(view: ConsoleView): Flow<Move> {
  const { id, title, colour } = yield* whichFairy(view, 'Who follows the moral at a cost?');
  return { type: 'followMoral', fairy: id, text: yield* whatHappened(`What does it cost ${title}?`, colour) };
}

export function* giveIn(view: ConsoleView): Flow<Move> {
  const { id, title, colour } = yield* whichFairy(view, 'Who gives in to their curse?', (each) => each.whyNotGiveIn);
  return { type: 'giveIn', fairy: id, text: yield* whatHappened(`How does ${title} give in?`, colour) };
}
