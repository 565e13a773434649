import { shortened } from '../../../../engine/words.ts';
import { choose, line, newId, which, words, type Asks } from '../../../../renderer/flow/ask.ts';
import type { ActionOf } from '../../actions.ts';
import { SETTINGS } from '../../content/ideas/play.ts';
import { FATE_WORDS, FATES } from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { playerIn } from '../lookup.ts';
import { seatOptions, whichPlayer, type Move } from './parts.ts';

export function* startScene(view: ConsoleView): Move {
  const spotlight = yield* choose({
    title: `${view.scenes ? 'Next' : 'First'} scene: ${playerIn(view, view.next).name} has the spotlight`,
    note: 'Enter goes on, or give it to someone else.',
    hint: view.hint,
    colour: playerIn(view, view.next).colour,
    options: seatOptions(view, view.players, ({ id }) => ({ why: view.seats[id]!.whyNotInPlay })),
    suggested: view.next!,
  });
  const { name, personName, colour, lastEnding } = playerIn(view, spotlight);
  const setting = yield* line(
    `${name}: where do we find ${personName}?`,
    { label: 'Setting', placeholder: 'Enter skips', ideas: SETTINGS },
    { colour, note: lastEnding && `Last time: ${shortened(lastEnding, 240)}` },
  );
  return { type: 'startScene', spotlight, setting };
}

export function* endScene(): Move {
  const hint = 'One line here is what makes the recap worth reading.';
  const summary = yield* line('What changed?', { label: 'What changed', placeholder: 'Enter skips' }, { hint });
  return { type: 'endScene', summary };
}

export function* tell(view: ConsoleView): Move {
  const text = yield* line('What happens?', { label: 'Narration', placeholder: 'A line for the recap and the TV' });
  return text.trim() ? { type: 'tell', player: view.conflict?.lastBidder ?? undefined, text } : null;
}

export function controllersIn(view: ConsoleView): PlayerView[] {
  return view.players.filter(({ id }) => !view.seats[id]!.whyNotControl);
}

export function* newNpp(view: ConsoleView, players = controllersIn(view)): Asks<ActionOf<'addNpp'>> {
  const typed = yield* words({
    title: 'Who comes into the scene?',
    fields: { name: { label: 'Name', placeholder: 'A stranger' }, about: { label: 'What are they like?' } },
  });
  const name = typed.name.trim() || 'A stranger';
  const { id } = yield* whichPlayer(view, `Who plays ${name}?`, players);
  return { type: 'addNpp', npp: yield* newId('npp'), name, about: typed.about, controller: id };
}

export function* meetNpp(view: ConsoleView): Move {
  const known = view.npps.filter(({ id, inScene }) => !inScene || view.passing.includes(id)).toReversed();
  const npp = yield* which({
    title: 'Which NPP?',
    options: [
      { value: '', label: 'Someone new' },
      ...known.map(({ id, name, runnerName, colour }) => ({ value: id, label: name, detail: runnerName, colour })),
    ],
    suggested: '',
  });
  if (!npp) return yield* newNpp(view);
  if (!view.passing.includes(npp)) return { type: 'enterNpp', npp };
  const { name, runnerName } = known.find(({ id }) => id === npp)!;
  const title = `${runnerName} cannot play ${name} in this scene. Who takes them for good?`;
  return { type: 'enterNpp', npp, controller: (yield* whichPlayer(view, title, controllersIn(view))).id };
}

function askFate(title: string, note: string, colour: number): Asks<(typeof FATES)[number]> {
  return choose({ title, note, colour, options: FATES.map((value) => ({ value, label: FATE_WORDS[value] })) });
}

/** Everything that the epilogue asks of a player, and whether it has been answered. */
export function endingsOf(player: PlayerView): { id: string; label: string; done: boolean; run(): Move }[] {
  const { id, name, personName, faeName, colour, goals, fae, closing } = player;
  return [
    ...goals.map(({ id: goal, text, fate }) => ({
      id: `goal:${id}:${goal}`,
      label: shortened(text, 60),
      done: fate !== null,
      *run(): Move {
        return {
          type: 'settleGoal',
          player: id,
          goal,
          fate: yield* askFate(`What came of ${personName}’s Goal?`, text, colour),
        };
      },
    })),
    {
      id: `closing:${id}`,
      label: 'The closing line',
      done: closing !== null,
      *run(): Move {
        const field = { label: 'Closing line', initial: closing ?? '', placeholder: 'And ever after…' };
        return {
          type: 'closeStory',
          player: id,
          text: yield* line(`${name}: how does it end for ${personName}?`, field, { colour }),
        };
      },
    },
    {
      id: `want:${id}`,
      label: `${faeName}’s want`,
      done: fae.fate !== null || !fae.want,
      *run(): Move {
        return {
          type: 'settleWant',
          fae: id,
          fate: yield* askFate(`What came of ${faeName}’s want?`, fae.want, colour),
        };
      },
    },
  ];
}
