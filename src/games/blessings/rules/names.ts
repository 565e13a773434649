import { clause } from '../../../engine/words.ts';
import type { Magic } from '../content/blessings.ts';
import type { Challenge, Fairy, Spell, Tale, Target } from '../state.ts';
import { challengeOf, fairyOf, spellOf } from './find.ts';

/* Words are optional, so everything has a name to fall back on. */

const UNNAMED: Record<Magic, string> = {
  Conjure: 'a useful thing',
  Glamer: 'a false seeming',
  Shapechange: 'a wild creature',
  Summon: 'a nameless being',
  Enchant: 'a charm',
};

export function nameOf(fairy: Fairy): string {
  return fairy.name || `${fairy.player}’s fairy`;
}

export function called(tale: Tale, fairy: string): string {
  return nameOf(fairyOf(tale, fairy)!);
}

export function challengeName({ name, kind }: Challenge): string {
  return clause(name) || (kind === 'task' ? 'the task at hand' : 'a nameless foe');
}

export function spellName({ name, magic }: Spell): string {
  return clause(name) || UNNAMED[magic];
}

/** The present name of whoever is still in play, so that fixing it fixes it everywhere. */
export function targetName(tale: Tale, { id, name }: Target): string {
  const [fairy, challenge, spell] = [fairyOf(tale, id), challengeOf(tale, id), spellOf(tale, id)];
  if (challenge && !challenge.hidden) return challengeName(challenge);
  return (fairy && nameOf(fairy)) ?? (spell && spellName(spell)) ?? name;
}
