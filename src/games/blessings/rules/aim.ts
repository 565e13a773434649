import { clause } from '../../../engine/words.ts';
import type { Attempt, MoveOf } from '../actions.ts';
import { USUAL_DIFFICULTY } from '../content/blessings.ts';
import { AIMED } from '../content/magics.ts';
import type { Fairy, Spell, Tale, Target } from '../state.ts';
import { challengeOf, fairyOf, ofKind, spellOf } from './find.ts';
import { challengeName, nameOf, spellName } from './names.ts';

interface Aim {
  target: Target | null;
  difficulty: number;
}

export function toSeeThrough(illusion: Spell): number {
  return 9 + 3 * illusion.level;
}

export function toFool(fairy: Fairy): number {
  return 9 + 3 * ofKind(fairy.blessings, 'magic').length;
}

/** What an attempt is up against and how hard that is, or the sentence that refuses it. */
export function aimOf(tale: Tale, move: Attempt): Aim | string {
  const aim = move.type === 'roll' ? aimOfRoll(tale, move) : aimOfSpell(tale, move);
  return typeof aim === 'string' ? aim : { target: aim.target, difficulty: move.difficulty ?? aim.difficulty };
}

function aimOfRoll(tale: Tale, { against: id, rating, resist }: MoveOf<'roll'>): Aim | string {
  const challenge = challengeOf(tale, id);
  if (challenge?.hidden) return 'That is still hidden. Bring it into the story first.';
  if (challenge?.kind === 'opponent') {
    if (!rating) return 'Say which of the opponent’s Ratings this is against: body, mind or magic.';
    return {
      target: { kind: 'opponent', id: id!, name: challengeName(challenge) },
      difficulty: challenge.ratings[rating],
    };
  }
  if (rating || resist) return 'Only an opponent on the table has Ratings, or can be resisted.';
  if (!id) return { target: null, difficulty: USUAL_DIFFICULTY };
  if (challenge)
    return { target: { kind: 'task', id, name: challengeName(challenge) }, difficulty: challenge.difficulty };
  const illusion = spellOf(tale, id);
  if (illusion?.magic !== 'Glamer') return 'There is no such opponent, task or illusion to roll against.';
  return { target: { kind: 'illusion', id, name: spellName(illusion) }, difficulty: toSeeThrough(illusion) };
}

function aimOfSpell(tale: Tale, { fairy: caster, magic, target: id, stranger }: MoveOf<'cast'>): Aim | string {
  if (!AIMED.includes(magic) && (id || stranger)) return `${magic} is not cast at anyone.`;
  if (id && stranger) return 'A spell has one target: someone on the table or a stranger, not both.';
  if (stranger) {
    const name = clause(stranger.name ?? '') || 'a stranger';
    return { target: { kind: 'stranger', id: null, name }, difficulty: stranger.rating };
  }
  if (!id) {
    if (magic === 'Enchant') return 'A charm needs someone to lay it on. Name a target.';
    return { target: null, difficulty: magic === 'Shapechange' ? 6 : 9 };
  }
  if (id === caster) return 'A fairy cannot be fooled by their own magic. Choose someone else.';
  const fairy = fairyOf(tale, id);
  if (fairy) return { target: { kind: 'fairy', id, name: nameOf(fairy) }, difficulty: toFool(fairy) };
  const opponent = challengeOf(tale, id);
  if (opponent?.kind !== 'opponent' || opponent.hidden) return 'There is no such opponent or fairy in the story.';
  return { target: { kind: 'opponent', id, name: challengeName(opponent) }, difficulty: opponent.ratings.magic };
}
