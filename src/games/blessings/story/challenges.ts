import type { StoryLine } from '../../../engine/story.ts';
import { noted, told } from '../../../engine/telling.ts';
import { KIND_NAMES, KINDS } from '../content/blessings.ts';
import { challengeOf } from '../rules/find.ts';
import { challengeName } from '../rules/names.ts';
import type { Challenge, Tale } from '../state.ts';
import { corrected, type Tellers } from './lines.ts';

/** "Body 9, Mind 6, Magic 12", or "difficulty 7" */
export function figuresOf(challenge: Challenge): string {
  if (challenge.kind === 'task') return `difficulty ${challenge.difficulty}`;
  return KINDS.map((kind) => `${KIND_NAMES[kind]} ${challenge.ratings[kind]}`).join(', ');
}

function account(challenge: Challenge): string {
  const { marked, track } = challenge;
  const name = challenge.kind === 'task' ? `The task “${challengeName(challenge)}”` : challengeName(challenge);
  return `${name} had ${figuresOf(challenge)}, and ${marked} of ${track} effect marked`;
}

/** Nothing about a hidden challenge leaves the console. */
function guarded({ hidden }: Challenge, ...lines: StoryLine[]): StoryLine[] {
  return hidden ? lines.map((line) => ({ ...line, private: true, detail: true })) : lines;
}

function notes(challenge: Challenge, text: string | undefined): StoryLine[] {
  return text ? [{ ...noted(challenge.kind, [], `Notes on ${challengeName(challenge)}: ${text}`), private: true }] : [];
}

function arrival(move: { challenge: string; notes?: string }, _: Tale, after: Tale): StoryLine[] {
  const challenge = challengeOf(after, move.challenge)!;
  const { kind, hidden } = challenge;
  const name = challengeName(challenge);
  const work = challenge.name ? `There was work to be done: ${name}` : 'There was work to be done';
  const first = hidden ? `The GM prepared a hidden ${kind}` : kind === 'task' ? work : `${name} stood in their way`;
  return [
    ...guarded(challenge, told(kind, [], first), noted(kind, [], account(challenge))),
    ...notes(challenge, move.notes),
  ];
}

export const challengeTellers: Tellers = {
  addOpponent: arrival,
  addTask: arrival,
  reveal: arrival,
  describeChallenge(move, _, after) {
    const challenge = challengeOf(after, move.challenge)!;
    const line = noted(challenge.kind, [], `The words for ${challengeName(challenge)} were changed`);
    return [...guarded(challenge, line), ...notes(challenge, move.notes)];
  },
  removeChallenge(move, before) {
    const challenge = challengeOf(before, move.challenge)!;
    const name = challengeName(challenge);
    const text = challenge.kind === 'task' ? `The work was set aside: ${name}` : `${name} troubled them no further`;
    return guarded(challenge, told(challenge.kind, [], text));
  },
  correctChallenge(move, _, after) {
    const challenge = challengeOf(after, move.challenge)!;
    return guarded(challenge, corrected([], account(challenge)));
  },
};
