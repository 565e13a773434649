import { byId } from '../../../engine/things.ts';
import { capitalised, listed } from '../../../engine/words.ts';
import { ARENA, RESULT, RESULTS, type Arena, type Difficulty, type Letter, type Stat } from '../content/terms.ts';
import { oddsOf, optionsOf, type Chance, type Consequence } from '../rules/die.ts';
import { nameOf } from '../rules/find.ts';
import { facing, nextRoll, pointsAfter, reserveOf } from '../rules/turns.ts';
import type { Conflict, Context, Roll, Side, Step } from '../state.ts';

export interface Duellist extends Side {
  name: string;
  /** Null for the moderator's opponent. */
  colour: number | null;
}

export interface Duel {
  stakes: string;
  arena: Arena | null;
  sides: [Duellist, Duellist];
  turn: 0 | 1;
  wager: number | null;
  /** What the die will be read against, while one is still to be rolled or chosen from. */
  next: {
    difficulty: Difficulty;
    penalty: number;
    odds: Chance[];
    /** What each of A to D would bring. */
    gives: string[];
  } | null;
  /** The last die, and what was made of it once that is known. */
  roll: (Roll & { chosen: string | null }) | null;
  options: { label: string; detail: string }[];
  reserve: { stat: Stat; points: number } | null;
  ending: Conflict['ending'];
}

/** "Take 3 and gain 1 positive" */
function spelled({ lose, take, positive, negative }: Consequence): string {
  const parts = [
    lose && `lose ${lose}`,
    take && `take ${take}`,
    positive && `gain ${positive} positive`,
    negative && `gain ${negative} negative`,
  ];
  return capitalised(listed(parts.filter((part) => part !== 0)));
}

function afterwards(city: Context, option: Consequence): string {
  const [me, them] = facing(city.conflict!);
  const [mine, theirs] = pointsAfter(city, option);
  const [myName, theirName] = [nameOf(city, me.id), nameOf(city, them.id)];
  if (!mine) return `${myName} falls to 0, with only reserves left`;
  if (option.lose) return `${myName} falls from ${me.points} to ${mine}`;
  if (!option.take) return `The points stay at ${mine} against ${theirs}`;
  if (!theirs) return `${theirName} falls to 0${them.difficulty ? ', with only reserves left' : ' and loses'}`;
  return `${theirName} falls from ${them.points} to ${theirs}${mine > me.points ? `, and ${myName} rises to ${mine}` : ''}`;
}

function duellist(city: Context, { id, stat, called, start, points, difficulty, positive, negative }: Side): Duellist {
  const colour = byId(city.characters, id)?.colour ?? null;
  return { id, name: nameOf(city, id), colour, stat, called, start, points, difficulty, positive, negative };
}

/** "Gain 1 positive, or take 2" */
export function offered(result: Letter, wager: number): string {
  return capitalised(optionsOf(result, wager).map(spelled).join(', or ').toLowerCase());
}

function gives(result: Letter, wager: number | null, step: Step): string {
  if (step !== 'reserves') return wager ? offered(result, wager) : RESULT[result].gives;
  return `${RESULT[result].good ? 'Win' : 'Lose'} the conflict, and ${spelled(optionsOf(result, 0)[0]!).toLowerCase()}`;
}

function nextOf(city: Context, step: Step): Duel['next'] {
  const { difficulty, penalty } = nextRoll(city);
  return {
    difficulty,
    penalty,
    odds: oddsOf(difficulty, penalty),
    gives: RESULTS.map((result) => gives(result, city.conflict!.wager, step)),
  };
}

/** A conflict as everyone may see it: of an opponent, only the name, the arena's stat and the facts called. */
export function duelOf(city: Context, step: Step): Duel | null {
  if (!city.conflict) return null;
  const { stakes, arena, sides, turn, wager, roll, ending } = city.conflict;
  const options = roll ? optionsOf(roll.result, roll.wager ?? 0) : [];
  return {
    stakes,
    arena,
    sides: [duellist(city, sides[0]), duellist(city, sides[1])],
    turn,
    wager,
    next: step === 'stakes' || step === 'facts' || ending ? null : nextOf(city, step),
    roll: roll && { ...roll, chosen: roll.choice === null ? null : spelled(options[roll.choice]!) },
    options:
      step === 'choice'
        ? options.map((option) => ({ label: spelled(option), detail: capitalised(afterwards(city, option)) }))
        : [],
    reserve: step === 'reserves' ? { stat: ARENA[arena!].reserve, points: reserveOf(city) } : null,
    ending,
  };
}
