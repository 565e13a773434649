import type { Preview } from '../../../engine/game.ts';
import { capitalised, percent, signed } from '../../../engine/words.ts';
import type { ActionOf, EsdemereAction } from '../actions.ts';
import { ARENA, RESULT, STAT_NAMES, TERM, type Difficulty } from '../content/terms.ts';
import { oddsOf, penaltyOf } from '../rules/die.ts';
import { characterOf, nameOf } from '../rules/find.ts';
import { sidesWith } from '../rules/opening.ts';
import { nextRoll } from '../rules/turns.ts';
import { whyNot } from '../rules/why-not.ts';
import type { City, Context } from '../state.ts';
import { offered } from './duel.ts';
import { holdingOf } from './sheet.ts';

function odds(difficulty: Difficulty, penalty: number): Preview['odds'] {
  return oddsOf(difficulty, penalty).map(({ result, chance }) => ({
    label: `${result}: ${RESULT[result].name}`,
    chance,
    good: RESULT[result].good,
  }));
}

function ofFacts(city: Context, action: ActionOf<'callFacts'>): Preview {
  const sides = sidesWith(city, action);
  const [mine, theirs] = sides;
  const arena = ARENA[city.conflict!.arena!];
  const penalty = penaltyOf(characterOf(city, mine.id).negative, city.houseRules);
  const lines = sides.flatMap((side) => [
    { label: `${nameOf(city, side.id)}: ${STAT_NAMES[arena.stat]}`, value: String(side.stat) },
    // A tick can still be taken back, so an opponent's fact is not named in public until it is called.
    ...side.called.map(({ name, points }) => ({ label: name, value: signed(points), secret: !side.difficulty })),
  ]);
  return {
    title: `${arena.name}: ${mine.difficulty}${penalty ? `, with the die at ${signed(-penalty)}` : ''}`,
    lines,
    total: { label: capitalised(mine.difficulty!), value: `${mine.start} to ${theirs.start}` },
    odds: odds(mine.difficulty!, penalty),
    public: true,
  };
}

function ofWager(city: Context, wager: number): Preview {
  const { difficulty, penalty } = nextRoll(city);
  const possible = oddsOf(difficulty, penalty).filter(({ chance }) => chance);
  return {
    title: `A wager of ${wager}`,
    lines: possible.map(({ result }) => ({
      label: result,
      value: offered(result, wager),
    })),
  };
}

function ofDamage(city: Context, { character, term, points }: ActionOf<'takeDamage'>): Preview {
  const left = characterOf(city, character).negative - points;
  const penalty = penaltyOf(left, city.houseRules);
  return {
    title: left ? `${left} still held: the die stays at ${signed(-penalty)}` : 'All bought off: the die is clear',
    lines: holdingOf(penalty).map(({ difficulty, held }) => ({
      label: `C or D when ${difficulty}`,
      value: percent(held),
    })),
    total: { label: `Damage ${TERM[term].lasts}`, value: signed(-points * TERM[term].rate) },
  };
}

export function preview(state: City, action: EsdemereAction): Preview | null {
  if (whyNot(state, action)) return null;
  if (action.type === 'callFacts') return ofFacts(state.context, action);
  if (action.type === 'wager' || action.type === 'correctWager') return ofWager(state.context, action.points);
  if (action.type === 'takeDamage') return ofDamage(state.context, action);
  return null;
}
