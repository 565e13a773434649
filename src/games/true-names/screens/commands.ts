import type { Flow } from '../../../renderer/flow/ask.ts';
import type { Command } from '../../../renderer/flow/controls.ts';
import type { NamesAction } from '../actions.ts';
import type { ConsoleView, Member } from '../views/console.ts';
import { correct } from './flows/corrections.ts';
import { layCurse, liftCurse } from './flows/curses.ts';
import { describe, fixWords, rewordCurse, setMishap } from './flows/edits.ts';
import { callName, learnName } from './flows/names.ts';
import { charactersIn } from './flows/options.ts';
import { afflicted, attack, cure, depressed, losePassion, passionate, provoke } from './flows/rage.ts';
import { addBeing, addCharacter, addPassion, depart, setAnger } from './flows/roster.ts';
import { endScene, narrate, openScene, wait } from './flows/scenes.ts';

export type NamesCommand = Command<NamesAction>;
type Why = string | null;

const NO_CHARACTER = 'There is no character yet. Add one first.';

/** Null when any of them can. Otherwise the reason of the first, or `none` if there is nobody to ask. */
function anyOf(members: Member[], none: string, why: keyof Member['why'] = 'act'): Why {
  return members.some((member) => !member.why[why]) ? null : (members[0]?.why[why] ?? none);
}

/** The commands that move the tale on, or correct it. */
export function moves(view: ConsoleView): NamesCommand[] {
  const { roster, curses, why } = view;
  const characters = charactersIn(view);
  const actors = anyOf(roster, NO_CHARACTER);
  const move = (
    id: string,
    label: string,
    flow: (view: ConsoleView) => Flow<NamesAction>,
    not?: Why,
  ): NamesCommand => ({
    id,
    label,
    why: why.move ?? not,
    run: () => flow(view),
  });
  // These keep their keys, but get a button only when there is a use for them.
  const rare = (command: NamesCommand): NamesCommand => (command.why ? { ...command, place: 'palette' } : command);
  const tucked = (command: NamesCommand): NamesCommand => ({ ...command, place: 'palette' });
  const healers = roster.length > 1 ? actors : 'A cure needs someone else on the roster to bring it.';

  return [
    move('callName', 'Call a true name', callName, actors),
    move('layCurse', 'Lay a curse', layCurse, actors),
    move('provoke', 'Provoke', provoke, anyOf(characters, NO_CHARACTER)),
    move(
      'losePassion',
      'Lose a passion',
      losePassion,
      anyOf(passionate(view), 'Nobody holds a passion. Name one first.'),
    ),
    rare({ id: 'withdraw', label: 'Take it back', why: why.withdraw, run: { type: 'withdraw' } }),
    move('narrate', 'Tell what happens', narrate),
    move('learnName', 'Learn a name', learnName, actors),
    rare(move('liftCurse', 'Lift a curse', liftCurse, curses.length ? null : 'No curse lies on anyone.')),
    rare(move('cure', 'Heal', cure, afflicted(view).length ? healers : 'Nobody is mad or depressed.')),
    rare(
      move('attack', 'Attack', attack, depressed(view).length ? null : 'An attack matters here only to the depressed.'),
    ),
    move('passTime', 'Pass time', wait),
    move('openScene', view.scene ? 'New scene' : 'Open a scene', openScene),
    rare({ id: 'endScene', label: 'End the scene', why: why.endScene, run: endScene }),
    tucked({ id: 'addCharacter', label: 'Add a character', why: why.addCharacter, run: addCharacter }),
    { id: 'addBeing', label: 'Add a spirit or victim', run: addBeing },
    tucked(move('depart', 'Take someone off the roster', depart, roster.length ? null : 'Nobody is on the roster.')),
    tucked(move('setAnger', 'Change Anger', setAnger, characters.length ? null : NO_CHARACTER)),
    tucked({
      id: 'addPassion',
      label: 'Name a passion',
      why: anyOf(characters, NO_CHARACTER, 'passion'),
      run: () => addPassion(view),
    }),
    move('correct', 'Correct', correct),
  ];
}

/** The commands that change only words. */
export function edits(view: ConsoleView): NamesCommand[] {
  const place = 'board';
  return [
    { id: 'fixWords', label: 'Fix words', run: () => fixWords(view) },
    { id: 'setMishap', label: 'Rewrite a mishap table', place: 'palette', run: () => setMishap(view) },
    ...view.roster.map((member): NamesCommand => ({
      id: `describe:${member.id}`,
      label: 'Fix words',
      place,
      run: () => describe(member),
    })),
    ...view.curses.map((curse): NamesCommand => ({
      id: `reword:${curse.id}`,
      label: 'Fix words',
      place,
      run: () => rewordCurse(curse),
    })),
  ];
}
