import { amount, line, which } from '../../../../renderer/flow/ask.ts';
import { MOST_POINTS } from '../../content/terms.ts';
import type { Fact } from '../../state.ts';
import { factOption, type Move } from './parts.ts';

/* A line on anybody's sheet. An opponent's are secret. */

interface Manner {
  secret?: boolean;
  /** The most points that the rules allow this fact. */
  most?(fact: Fact): number;
}

export function* correctFact(owner: string, facts: readonly Fact[], { secret, most }: Manner): Move {
  const fact = yield* which({ title: 'Which fact is wrong?', secret, options: facts.map(factOption) });
  const was = facts.find(({ id }) => id === fact)!;
  const limit = Math.min(MOST_POINTS, most?.(was) ?? MOST_POINTS);
  const points = yield* amount({
    title: `How many points should ${secret ? 'the fact' : `“${was.name}”`} ${was.points < 0 ? 'take away' : 'have'}?`,
    note: '0 removes it.',
    secret,
    least: 0,
    most: limit,
    suggested: Math.min(limit, Math.abs(was.points)),
  });
  return { type: 'correctFact', owner, fact, points };
}

export function* rewordItem(owner: string, items: readonly Pick<Fact, 'id' | 'name'>[], { secret }: Manner = {}): Move {
  const options = items.map(({ id, name }) => ({ value: id, label: name }));
  const item = yield* which({ title: 'Reword which line?', secret, options });
  const field = { label: 'Words', initial: items.find(({ id }) => id === item)!.name, required: true, secret };
  return { type: 'reword', owner, item, text: yield* line('How should it read?', field, { secret }) };
}
