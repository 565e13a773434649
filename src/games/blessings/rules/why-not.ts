import { accepts, checked } from '../../../engine/chart.ts';
import type { Move } from '../actions.ts';
import { machine } from '../machine.ts';
import type { TaleState } from '../state.ts';
import { challengeChecks } from './challenges.ts';
import { fairyChecks } from './fairies.ts';
import { stepOf } from './find.ts';
import { called } from './names.ts';
import { rollChecks } from './rolls.ts';
import { sceneChecks } from './scenes.ts';
import { spellChecks } from './spells.ts';

const checks = { ...fairyChecks, ...sceneChecks, ...challengeChecks, ...rollChecks, ...spellChecks };

/** Why this kind of action has no place at this step. */
export function whyNotNow(state: TaleState, type: Move['type']): string | null {
  if (accepts(machine, state.value, type)) return null;
  const tale = state.context;
  const step = stepOf(state);
  if (step === 'keeping') return `${called(tale, tale.roll!.fairy)} must first choose which dice to keep.`;
  if (step === 'shaping') return `${called(tale, tale.roll!.fairy)} must first spend the spell’s effect, or let it go.`;
  if (type === 'keep' || type === 'correctDice')
    return 'No dice are waiting to be kept. Undo takes back a finished roll.';
  if (type === 'shape' || type === 'release') return 'No spell is waiting to be shaped. Cast one first.';
  if (step === 'acting') return 'A scene is under way. End it first.';
  if (step === 'ended') return 'The tale has ended. Start a scene to take it up again.';
  return step === 'setup' ? 'The tale has not begun. Start the first scene.' : 'That needs a scene. Start one first.';
}

export function whyNot(state: TaleState, move: Move): string | null {
  return whyNotNow(state, move.type) ?? checked(checks, state.context, move);
}
