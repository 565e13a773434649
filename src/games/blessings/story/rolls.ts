import { sum } from '../../../engine/dice.ts';
import type { StoryLine } from '../../../engine/story.ts';
import { noted, told } from '../../../engine/telling.ts';
import { clause, listed } from '../../../engine/words.ts';
import type { Attempt } from '../actions.ts';
import { ofKind } from '../rules/find.ts';
import { meets, type Keep } from '../rules/keep.ts';
import { called, targetName } from '../rules/names.ts';
import { workingOf } from '../rules/pool.ts';
import { outcomeOf } from '../rules/rolls.ts';
import type { Roll, Tale } from '../state.ts';
import { corrected, type Tellers } from './lines.ts';

const CLASHES = { body: 'grappled with', mind: 'matched wits with', magic: 'pitted magic against' };
const FAILURES = ['but it came to nothing', 'but fell short', 'but it was not enough'];
const SUCCESSES = ['and only just managed it', 'and managed it', 'and did it well', 'and made it look easy'];
const BLOWS = [
  'but only held their own',
  'and gained a little ground',
  'and gained ground',
  'and had much the best of it',
];
const STRIDES = ['but got no further', 'and got a little further', 'and made headway', 'and made great strides'];

const ANSWERS = ['and the magic answered', 'and the spell took hold', 'and the air grew thick with magic'];
const GOOD_OMENS = ['Fortune smiled on it', 'Good luck came of it', 'Fortune took note', 'It was a lucky hour'];
const ILL_OMENS = ['Misfortune followed close behind', 'Ill luck came of it', 'Misfortune took note'];
const MIXED_OMENS = ['Good luck and bad both came of it'];

/** The dice pick the wording, so that it varies and yet the same roll is always told the same way. */
function byDice(wordings: string[], dice: number[]): string {
  return wordings[sum(dice) % wordings.length]!;
}

function deed(tale: Tale, { magic, text, target, rating, resist }: Roll): string {
  const whom = target && targetName(tale, target);
  if (magic === 'Enchant') return `tried to enchant ${whom}`;
  if (magic === 'Glamer') return `began to weave an illusion${whom ? ` for ${whom}` : ''}`;
  if (magic)
    return { Conjure: 'began to conjure', Shapechange: 'reached for another shape', Summon: 'sent out a summons' }[
      magic
    ];
  if (text) return `tried to ${clause(text).replace(/^to /i, '')}`;
  if (!target) return 'took a chance';
  if (target.kind === 'illusion') return `tried to see through ${whom}`;
  if (target.kind === 'task') return `set to work on “${whom}”`;
  return `${resist ? 'tried to withstand' : CLASHES[rating!]} ${whom}`;
}

/** "Nimble and brave, Sloe took a chance with the help of a ladder of ivy, but fell short." */
function attempt(tale: Tale, result: 'won' | 'lost', outcome: string, ...after: (string | false)[]): StoryLine {
  const roll = tale.roll!;
  const traits = [...ofKind(roll.blessings, 'body'), ...ofKind(roll.blessings, 'mind')];
  const arts = ofKind(roll.blessings, 'magic').filter((art) => art !== roll.magic);
  const helps = [...arts, ...(roll.item ? [roll.item] : [])];
  // One blessing is an epithet: with a comma, "Nimble, Sloe" would read as two names.
  const lead = listed(traits).toLowerCase() + (['', ' '][traits.length] ?? ', ');
  const luck = roll.fortune ? ' trusted to luck and' : '';
  const help = helps.length ? ` with the help of ${listed(helps)}` : '';
  const people = [roll.fairy, ...(roll.target?.kind === 'fairy' ? [roll.target.id!] : [])];
  const text = `${lead}${called(tale, roll.fairy)}${luck} ${deed(tale, roll)}${help}, ${outcome}`;
  return { ...told(roll.magic ? 'spell' : 'roll', people, text, ...after), mark: { result } };
}

function failure(tale: Tale): StoryLine[] {
  const { dice, difficulty } = tale.roll!;
  return meets(dice, difficulty) ? [] : [attempt(tale, 'lost', byDice(FAILURES, dice))];
}

function success(tale: Tale, { effect, fortune, misfortune }: Keep): StoryLine {
  const { magic, progress, target, dice } = tale.roll!;
  const omens = fortune ? (misfortune ? MIXED_OMENS : GOOD_OMENS) : misfortune ? ILL_OMENS : null;
  const luck = !!omens && byDice(omens, dice);
  if (magic && !effect) return attempt(tale, 'lost', 'but the magic was too thin to hold');
  if (magic) return attempt(tale, 'won', byDice(ANSWERS, dice), luck);
  const task = target?.kind === 'task';
  if (progress && progress.marked === progress.track) {
    const end = task ? 'and saw the work finished' : `and ${targetName(tale, target!)} was overcome`;
    return attempt(tale, 'won', end, luck);
  }
  const outcomes = !progress ? SUCCESSES : task ? STRIDES : BLOWS;
  return attempt(tale, 'won', outcomes[Math.min(effect, outcomes.length - 1)]!, luck);
}

/** "effect 2, +1 Fortune" */
export function gainsOf({ effect, fortune, misfortune }: Keep): string {
  const luck = [fortune && `+${fortune} Fortune`, misfortune && `+${misfortune} Misfortune`];
  return [`effect ${effect}`, ...luck.filter(Boolean)].join(', ');
}

function thrown(move: Attempt, before: Tale, after: Tale): StoryLine[] {
  const working = workingOf(before, move).map(({ label, dice }, index) => (index ? `${dice} for ${label}` : dice));
  const rolled = `${called(before, move.fairy)} rolled ${listed(move.dice)} against ${after.roll!.difficulty}`;
  return [noted('dice', [move.fairy], `${rolled} (dice: ${working.join(' + ')})`), ...failure(after)];
}

export const rollTellers: Tellers = {
  roll: thrown,
  cast: thrown,
  correctDice: ({ dice }, { roll }, after) => [
    corrected([roll!.fairy], `the dice were ${listed(dice)}, not ${listed(roll!.dice)}`),
    ...failure(after),
  ],
  keep(_move, _before, after) {
    const { fairy, progress } = after.roll!;
    const keep = outcomeOf(after.roll!)!;
    const kept = `${called(after, fairy)} kept ${listed(keep.kept)}: effort ${keep.effort}, ${gainsOf(keep)}`;
    return [
      noted('dice', [fairy], kept, progress && `The track stood at ${progress.marked} of ${progress.track}`),
      success(after, keep),
    ];
  },
};
