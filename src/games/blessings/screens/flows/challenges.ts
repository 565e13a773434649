import { amount, choose, newId, words, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Field } from '../../../../renderer/flow/questions.ts';
import type { Move } from '../../actions.ts';
import { LONGEST_TRACK, MOST_DIFFICULTY, RATINGS, USUAL_DIFFICULTY } from '../../content/blessings.ts';
import type { Kind, Rating } from '../../content/blessings.ts';
import type { ChallengeDesk, ConsoleView } from '../../views/console.ts';
import { whichOf } from './fairies.ts';

const RANKS = ['feeble', 'ordinary', 'able', 'mighty', 'dread'];

export function askRating(title: string, suggested: Rating = 9, secret = false): Asks<Rating> {
  const options = RATINGS.map((value, index) => ({ value, label: String(value), detail: RANKS[index] }));
  return choose({ title, options, suggested, secret });
}

function* askRatings({ ratings, hidden }: Partial<ChallengeDesk>): Asks<Record<Kind, Rating>> {
  return {
    body: yield* askRating('Their Body Rating?', ratings?.body, hidden),
    mind: yield* askRating('Their Mind Rating?', ratings?.mind, hidden),
    magic: yield* askRating('Their Magic Rating?', ratings?.magic, hidden),
  };
}

function askDifficulty({ difficulty, hidden: secret }: Partial<ChallengeDesk>): Asks<number> {
  const suggested = difficulty ?? USUAL_DIFFICULTY;
  return amount({ title: 'How difficult is each roll for it?', least: 1, most: MOST_DIFFICULTY, suggested, secret });
}

function fieldsOf({ name, notes, hidden }: Partial<ChallengeDesk>): Record<'name' | 'notes', Field> {
  return {
    name: { label: 'Name', initial: name, secret: hidden },
    notes: { label: 'Notes, for the GM alone', initial: notes, secret: true },
  };
}

export function* addChallenge(kind: ChallengeDesk['kind'], hidden: boolean): Flow<Move> {
  const title = kind === 'task' ? 'What is the task?' : 'Who is the opponent?';
  const given = { ...(yield* words({ title, fields: fieldsOf({ hidden }) })), hidden, challenge: yield* newId(kind) };
  const figures =
    kind === 'task'
      ? { type: 'addTask' as const, difficulty: yield* askDifficulty({ hidden }) }
      : { type: 'addOpponent' as const, ratings: yield* askRatings({ hidden }) };
  const track = yield* amount({
    title: `How much effect does it take to ${kind === 'task' ? 'finish it' : 'overcome them'}?`,
    hint: 'A good roll leaves 1 to 3.',
    least: 1,
    most: LONGEST_TRACK,
    suggested: 5,
    secret: hidden,
  });
  return { ...figures, ...given, track };
}

export function* prepare(): Flow<Move> {
  const kind = yield* choose({
    title: 'What are you preparing?',
    note: 'It stays off the TV and out of the recap until you reveal it.',
    options: [
      { value: 'opponent', label: 'An opponent' },
      { value: 'task', label: 'A task' },
    ],
  });
  return yield* addChallenge(kind, true);
}

export function* reveal(view: ConsoleView): Flow<Move> {
  const hidden = view.challenges.filter((each) => each.hidden);
  const { id } = yield* whichOf(hidden, 'What comes into the story?', () => ({ secret: true }), choose<string>);
  return { type: 'reveal', challenge: id };
}

export function* describeChallenge(challenge: ChallengeDesk): Flow<Move> {
  const given = yield* words({ title: `The words for this ${challenge.kind}`, fields: fieldsOf(challenge) });
  return { type: 'describeChallenge', challenge: challenge.id, ...given };
}

export function* correctChallenge(challenge: ChallengeDesk): Flow<Move> {
  const { kind, marked, track, difficulty, hidden: secret } = challenge;
  const wrong = yield* choose({
    title: `What is wrong with this ${kind}?`,
    secret,
    options: [
      { value: 'marked', label: 'The effect marked', detail: `now ${marked}` },
      { value: 'track', label: 'The length of the track', detail: `now ${track}` },
      { value: 'figures', label: kind === 'task' ? 'The difficulty' : 'The Ratings', detail: challenge.figures },
    ],
  });
  const move = { type: 'correctChallenge', challenge: challenge.id } as const;
  if (wrong === 'marked') {
    return {
      ...move,
      marked: yield* amount({ title: 'How much is marked?', least: 0, most: track - 1, suggested: marked, secret }),
    };
  }
  if (wrong === 'track') {
    const range = { least: marked + 1, most: LONGEST_TRACK };
    return { ...move, track: yield* amount({ title: 'How long is the track?', ...range, suggested: track, secret }) };
  }
  if (difficulty !== null) return { ...move, difficulty: yield* askDifficulty(challenge) };
  return { ...move, ratings: yield* askRatings(challenge) };
}
