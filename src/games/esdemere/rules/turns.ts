import { byId } from '../../../engine/things.ts';
import { counted } from '../../../engine/words.ts';
import { ARENA, RESULT, type Difficulty } from '../content/terms.ts';
import type { Conflict, Context, Side } from '../state.ts';
import { difficultyOf, optionsOf, penaltyOf, read, type Consequence, type Reading } from './die.ts';
import { aboutCharacter, characterOf, inConflict, nameOf, type Effects, type Refusals } from './find.ts';

export function otherThan(side: 0 | 1): 0 | 1 {
  return side ? 0 : 1;
}

/** Whoever's turn it is, and then the side that they face. */
export function facing({ sides, turn }: Conflict): [Side, Side] {
  return [sides[turn], sides[otherThan(turn)]];
}

export function reserveOf(city: Context): number {
  const conflict = city.conflict!;
  return characterOf(city, facing(conflict)[0].id).stats![ARENA[conflict.arena!].reserve];
}

/** What the next die is read against. At zero points it is the roll of reserves. */
export function nextRoll(city: Context): { difficulty: Difficulty; penalty: number } {
  const conflict = city.conflict!;
  const [me, them] = facing(conflict);
  return {
    difficulty: me.points ? me.difficulty! : (conflict.overruled ?? difficultyOf(reserveOf(city), them.points)),
    penalty: penaltyOf(characterOf(city, me.id).negative, city.houseRules),
  };
}

function readNext(city: Context, die: number): Reading {
  const { difficulty, penalty } = nextRoll(city);
  return read(die, difficulty, penalty);
}

/** The points of the roller and of the other side after an option. Nobody can take more than is there. */
export function pointsAfter(city: Context, { lose, take }: Consequence): [number, number] {
  const [me, them] = facing(city.conflict!);
  const took = Math.min(take, them.points);
  return [me.points - lose + (city.houseRules.gainTaken ? took : 0), them.points - took];
}

function earn(side: Side, { positive, negative }: Consequence): void {
  side.positive += positive;
  side.negative += negative;
}

function end(city: Context, winner: 0 | 1 | null, how: NonNullable<Conflict['ending']>['how']): void {
  const conflict = city.conflict!;
  conflict.ending = { winner, how };
  conflict.wager = null;
  conflict.sides.forEach((side, index) => {
    const character = byId(city.characters, side.id);
    if (!character) return;
    character.positive += side.positive;
    character.negative += side.negative;
    character.fresh = false;
    if (winner !== null) character[index === winner ? 'won' : 'lost']++;
  });
}

function choose(city: Context, choice: 0 | 1): void {
  const conflict = city.conflict!;
  const [me, them] = facing(conflict);
  const option = optionsOf(conflict.roll!.result, conflict.wager!)[choice]!;
  [me.points, them.points] = pointsAfter(city, option);
  earn(me, option);
  conflict.roll!.choice = choice;
  conflict.wager = null;
  conflict.turns++;
  if (!them.points && !them.difficulty) end(city, conflict.turn, 'points');
  // Someone who has just lost their last point keeps the turn, for their reserves.
  else if (them.difficulty && me.points) conflict.turn = otherThan(conflict.turn);
}

function roll(city: Context, { die }: { die: number }): void {
  const conflict = city.conflict!;
  conflict.roll = { ...readNext(city, die), by: conflict.turn, wager: conflict.wager, choice: null };
  if (conflict.roll.result === 'A') choose(city, 0);
}

function wager({ conflict }: Context, { points }: { points: number }): void {
  conflict!.wager = points;
}

function whyNoWager(city: Context, { points }: { points: number }): string | false {
  const [me] = facing(city.conflict!);
  return points > me.points && `${nameOf(city, me.id)} has ${counted(me.points, 'point')} left, and cannot wager more.`;
}

function whyNotPlaying(city: Context, { character }: { character?: string }): string | null | undefined | false {
  if (character === undefined) return null;
  return aboutCharacter(
    city,
    character,
    ({ name }) => !inConflict(city, character) && `${name} is not in this conflict.`,
  );
}

/** The side that an action names, or else the one whose turn it is. */
export function sideNamed({ sides, turn }: Conflict, id: string | undefined): 0 | 1 {
  if (id === undefined) return turn;
  return sides[0].id === id ? 0 : 1;
}

export const turnChecks: Refusals = {
  wager: whyNoWager,
  correctWager: whyNoWager,
  overrule: whyNotPlaying,
  concede: whyNotPlaying,
};

export const turnChanges: Effects = {
  wager,
  correctWager: wager,
  roll,
  correctRoll: roll,
  choose: (city, { option }) => choose(city, option === 1 ? 0 : 1),
  overrule({ conflict }, { character, difficulty }) {
    const side = conflict!.sides[sideNamed(conflict!, character)];
    if (side.points) side.difficulty = difficulty;
    else conflict!.overruled = difficulty;
  },
  callReserves(city, { die }) {
    const conflict = city.conflict!;
    const reading = readNext(city, die);
    conflict.roll = { ...reading, by: conflict.turn, wager: null, choice: 0 };
    earn(facing(conflict)[0], optionsOf(reading.result, 0)[0]!);
    end(city, RESULT[reading.result].good ? conflict.turn : otherThan(conflict.turn), 'reserves');
  },
  concede: (city, { character }) => end(city, otherThan(sideNamed(city.conflict!, character)), 'conceded'),
  callOff(city) {
    if (city.conflict!.turns) end(city, null, 'calledOff');
    else city.conflict = null;
  },
  closeConflict(city) {
    city.conflict = null;
  },
};
