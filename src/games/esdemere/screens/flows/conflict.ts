import { capitalised, counted, percent, signed } from '../../../../engine/words.ts';
import { amount, choose, dice, line, ticks, which, type Asks } from '../../../../renderer/flow/ask.ts';
import type { Tick } from '../../../../renderer/flow/questions.ts';
import type { EsdemereAction } from '../../actions.ts';
import { ARENA, ARENAS, DIFFICULTIES, MOST_POINTS, RESULT, STAT_NAMES } from '../../content/terms.ts';
import type { Fact } from '../../state.ts';
import type { ConsoleView } from '../../views/console.ts';
import type { Duel, Duellist } from '../../views/duel.ts';
import { factOption, sheetOf, type Move } from './parts.ts';

export function* offerStakes({ stakes }: Duel): Move {
  const field = { label: 'Stakes', placeholder: stakes, required: true };
  return { type: 'offerStakes', stakes: yield* line('What does the moderator offer instead?', field) };
}

export function* chooseArena(view: ConsoleView, { sides: [me], stakes }: Duel): Move {
  const { stats } = sheetOf(view, me.id)!;
  const options = ARENAS.map((value) => {
    const { name, stat, aim } = ARENA[value];
    return { value, label: name, detail: `${capitalised(aim)}, with ${STAT_NAMES[stat]} ${stats![stat]}` };
  });
  const arena = yield* choose({
    title: `${me.name}: in which arena?`,
    note: stakes && `At stake: ${stakes}`,
    hint: 'Choosing the arena agrees the stakes. The moderator may offer others first.',
    colour: me.colour,
    options,
    swallowEnter: true,
  });
  return { type: 'chooseArena', arena };
}

type Called = [side: number, fact: string];

function callable(view: ConsoleView, { id, name, colour }: Duellist, side: number): Tick<Called>[] {
  const sheet = sheetOf(view, id);
  const facts: Fact[] = sheet
    ? [...sheet.facts, ...sheet.damage]
    : view.opponents.find((each) => each.id === id)!.facts;
  return facts.map((fact, index) => ({
    ...factOption(fact),
    value: [side, fact.id],
    detail: fact.points < 0 ? 'Damage' : undefined,
    colour,
    secret: !sheet,
    heading: index ? undefined : name,
  }));
}

function called(ticked: Called[]): EsdemereAction {
  const of = (side: number): string[] => ticked.filter((each) => each[0] === side).map((each) => each[1]);
  return { type: 'callFacts', facts: of(0), theirFacts: of(1) };
}

export function* callFacts(view: ConsoleView, { sides }: Duel): Move {
  const options = sides.flatMap((side, index) => callable(view, side, index));
  const hint = 'The moderator may call in any damage that bears on the matter.';
  return called(yield* ticks({ title: 'Which facts apply?', hint, colour: sides[0].colour, options, preview: called }));
}

function oddsLine({ next }: Duel): string {
  const { difficulty, penalty, odds } = next!;
  const chances = odds.map(({ result, chance }) => `${result} ${percent(chance)}`).join(' · ');
  return `${capitalised(difficulty)}${penalty ? `, with the die at ${signed(-penalty)}` : ''}: ${chances}`;
}

export function* wager(duel: Duel, type: 'wager' | 'correctWager' = 'wager'): Move {
  const { name, colour, points: left } = duel.sides[duel.turn];
  const points = yield* amount({
    title: `${name}: wager ${left > 1 ? `1 to ${counted(left, 'point')}` : 'the last point'}`,
    note: oddsLine(duel),
    colour,
    least: 1,
    most: Math.min(left, MOST_POINTS),
    suggested: left === 1 ? 1 : undefined,
    preview: (points) => ({ type, points }),
  });
  return { type, points };
}

function reading({ next }: Duel, [die]: number[]): string {
  const result = next!.odds.find(({ faces }) => faces.includes(die!))?.result;
  return result ? `${result}: ${RESULT[result].name}` : '';
}

export function* roll(duel: Duel, type: 'roll' | 'correctRoll' | 'callReserves' = 'roll'): Move {
  const { name, colour } = duel.sides[duel.turn];
  const { reserve } = duel;
  const against = duel.sides[duel.turn ? 0 : 1].points;
  const [die] = yield* dice({
    title: reserve
      ? `${name}: one last roll on reserves, or concede`
      : `${name}: roll one die for a wager of ${duel.wager}`,
    note: `${reserve ? `${STAT_NAMES[reserve.stat]} ${reserve.points} against ${against}, and C or D wins. ` : ''}${oddsLine(duel)}`,
    hint: duel.next!.penalty ? 'Enter the die as it fell. It is lowered for you.' : undefined,
    colour,
    count: 1,
    readBack: (faces) => reading(duel, faces),
  });
  return { type, die: die! };
}

export function* chooseOption({ sides, turn, roll, options }: Duel): Move {
  const { name, colour } = sides[turn];
  const { die, reads, result } = roll!;
  const option = yield* choose({
    title: `${name}: ${result}, a ${RESULT[result].name.toLowerCase()}. Choose`,
    note: `Rolled ${die}${reads === die ? '' : `, which reads as ${reads},`} on a wager of ${roll!.wager}.`,
    colour,
    options: options.map((each, index) => ({ value: index ? (2 as const) : (1 as const), ...each })),
    swallowEnter: true,
    echo: (value) => options[value - 1]!.label,
  });
  return { type: 'choose', option };
}

function players({ sides }: Duel): Duellist[] {
  return sides.filter(({ colour }) => colour !== null);
}

export function* whichSide(title: string, sides: Duellist[]): Asks<Duellist> {
  const id = yield* which({
    title,
    options: sides.map(({ id, name, colour }) => ({ value: id, label: name, colour })),
  });
  return sides.find((side) => side.id === id)!;
}

export function* overrule(duel: Duel): Move {
  const sides = duel.reserve ? [duel.sides[duel.turn]] : players(duel);
  const { id, name, colour } = yield* whichSide('Overrule whose difficulty?', sides);
  const options = DIFFICULTIES.map((value) => ({ value, label: capitalised(value) }));
  const difficulty = yield* choose({ title: `How hard is it for ${name}?`, colour, options, swallowEnter: true });
  return { type: 'overrule', character: id, difficulty };
}

export function* concede(duel: Duel): Move {
  return { type: 'concede', character: (yield* whichSide('Who concedes?', players(duel))).id };
}
