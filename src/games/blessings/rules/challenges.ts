import type { Changes, Checks } from '../../../engine/chart.ts';
import { amend } from '../../../engine/things.ts';
import type { Move, MoveOf } from '../actions.ts';
import { USUAL_DIFFICULTY } from '../content/blessings.ts';
import type { Challenge, Roll, Tale } from '../state.ts';
import { challengeOf, NO_CHALLENGE, whyTaken } from './find.ts';

function unmarked(move: MoveOf<'addOpponent' | 'addTask'>): Omit<Challenge, 'kind'> {
  const { challenge, name = '', notes = '', hidden = false, track } = move;
  return { id: challenge, name, notes, hidden, marked: 0, track };
}

function remove(tale: Tale, challenge: string): void {
  tale.challenges = tale.challenges.filter(({ id }) => id !== challenge);
}

/** Marks effect on a track. A full one leaves the table. */
export function mark(tale: Tale, challenge: Challenge, effect: number): Roll['progress'] {
  const { track } = challenge;
  const marked = (challenge.marked = Math.min(track, challenge.marked + effect));
  if (marked === track) remove(tale, challenge.id);
  return { marked, track };
}

const exists = (tale: Tale, move: { challenge: string }): string | false =>
  !challengeOf(tale, move.challenge) && NO_CHALLENGE;

export const challengeChecks: Checks<Tale, Move> = {
  addOpponent: (tale, { challenge }) => whyTaken(tale, challenge),
  addTask: (tale, { challenge }) => whyTaken(tale, challenge),
  reveal: (tale, move) =>
    exists(tale, move) || (!challengeOf(tale, move.challenge)!.hidden && 'That is already in the story.'),
  describeChallenge: exists,
  removeChallenge: exists,
  correctChallenge(tale, move) {
    const challenge = challengeOf(tale, move.challenge);
    if (!challenge) return NO_CHALLENGE;
    if (challenge.kind === 'task' && move.ratings) return 'A task has one difficulty, not Ratings.';
    if (challenge.kind === 'opponent' && move.difficulty) return 'An opponent has Ratings, not one difficulty.';
    if ((move.marked ?? challenge.marked) >= (move.track ?? challenge.track)) {
      return 'That would leave nothing of the track. If it is over, take it off the table.';
    }
  },
};

export const challengeChanges: Changes<Tale, Move> = {
  addOpponent(tale, move) {
    tale.challenges.push({ kind: 'opponent', ...unmarked(move), ratings: move.ratings });
  },
  addTask(tale, move) {
    tale.challenges.push({ kind: 'task', ...unmarked(move), difficulty: move.difficulty ?? USUAL_DIFFICULTY });
  },
  reveal(tale, { challenge }) {
    challengeOf(tale, challenge)!.hidden = false;
  },
  describeChallenge(tale, { challenge, name, notes }) {
    amend(challengeOf(tale, challenge)!, { name, notes });
  },
  removeChallenge: (tale, { challenge }) => remove(tale, challenge),
  correctChallenge(tale, { challenge, marked, track, ratings, difficulty }) {
    amend(challengeOf(tale, challenge)!, { marked, track, ratings, difficulty });
  },
};
