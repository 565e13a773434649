import { choose, type Flow } from '../../../renderer/flow/ask.ts';
import type { Controls, Hand, Prompt } from '../../../renderer/flow/controls.ts';
import { flowOf } from '../../../renderer/flow/replay.ts';
import type { NamesAction } from '../actions.ts';
import type { ConsoleView } from '../views/console.ts';
import { edits, moves, type NamesCommand } from './commands.ts';
import { charactersIn } from './flows/options.ts';
import { roll } from './flows/scenes.ts';
import { keys } from './keys.ts';

const MAGIC = ['callName', 'layCurse', 'provoke', 'losePassion'];
const GO_ON: NamesCommand = { id: 'goOn', label: 'Back to the scene', run: { type: 'narrate' } };

/** The commands that the prompt offers as its own options. */
interface Menu {
  title: string;
  hint?: string;
  ids: string[];
  suggested?: string;
}

function menuOf(view: ConsoleView): Menu {
  if (view.step === 'gathering') {
    const empty = charactersIn(view).length === 0;
    return {
      title: empty ? 'Who is in the company?' : 'Anyone else, or shall the tale begin?',
      hint: 'Spirits and victims can also be added as they turn up.',
      ids: ['addCharacter', 'addBeing', 'learnName', 'openScene'],
      suggested: empty ? 'addCharacter' : 'openScene',
    };
  }
  if (view.step === 'between') {
    const hint = 'A name, a curse or a rage opens a scene by itself.';
    return { title: 'What happens next?', hint, ids: ['openScene', ...MAGIC], suggested: 'openScene' };
  }
  if (view.hasMoment) return { title: 'What happens next?', ids: [...MAGIC, GO_ON.id], suggested: GO_ON.id };
  return { title: 'What happens?', ids: MAGIC };
}

function* pickFromMenu({ title, hint, ids, suggested }: Menu, commands: NamesCommand[]): Flow<NamesAction> {
  const offered = ids.map((id) => [...commands, GO_ON].find((command) => command.id === id)!);
  const options = offered.map(({ id, label, why }) => ({ value: id, label, why, key: keys[id]?.keys[0] }));
  const id = yield* choose({ title, hint, options, suggested });
  return yield* flowOf(offered[ids.indexOf(id)]!) as Flow<NamesAction>;
}

/** An evening that starts in the middle of a scene still needs a heading in its recap. */
function* resumed(flow: Flow): Flow<NamesAction> {
  const actions = [(yield* flow) ?? []].flat() as NamesAction[];
  return !actions.length || actions[0]!.type === 'openScene' ? actions : [{ type: 'resumeScene' }, ...actions];
}

export function controls(view: ConsoleView, hand: Hand): Controls<NamesAction> {
  const { owed, step } = view;
  const menu = owed ? null : menuOf(view);
  const all = moves(view);
  const resuming = hand.resuming && view.scene !== null;
  const flow = (): Flow<NamesAction> => (menu ? pickFromMenu(menu, all) : roll(owed!));
  const prompt: Prompt<NamesAction> = { id: step, flow: resuming ? () => resumed(flow()) : flow };
  const commands = all.map((command) => ({
    ...command,
    // While dice are owed, what must wait for them has no button.
    ...((menu ? menu.ids.includes(command.id) : command.why) && { place: 'palette' as const }),
    ...(resuming && { run: () => resumed(flowOf(command)) }),
  }));
  return { step, prompts: [prompt], commands: [...commands, ...edits(view)] };
}
