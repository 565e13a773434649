import type { Move } from '../actions.ts';
import type { Blessing, Kind, Rating, World } from '../content/blessings.ts';
import { stepOf } from '../rules/find.ts';
import { nameOf } from '../rules/names.ts';
import { blessingsOnOffer } from '../rules/spells.ts';
import { whyNot, whyNotNow } from '../rules/why-not.ts';
import type { Challenge, Fairy, Spell, Step, TaleState } from '../state.ts';
import { offersOf, type Offers } from './offers.ts';
import { rollView, type RollView } from './roll.ts';
import { spellView, type SpellView } from './spells.ts';
import { challengeView, type ChallengeView } from './table.ts';

const GATED = [
  'addFairy',
  'removeFairy',
  'setBlessings',
  'startScene',
  'endScene',
  'describeScene',
  'endTale',
  'passTime',
  'followMoral',
  'giveIn',
  'addOpponent',
  'addTask',
  'reveal',
  'removeChallenge',
  'correctChallenge',
  'correctDice',
  'correctWorld',
  'cast',
  'indulge',
  'order',
  'dismiss',
] as const satisfies Move['type'][];

export interface FairyDesk extends Fairy {
  title: string;
  whyNotGiveIn: string | null;
}

export interface ChallengeDesk extends ChallengeView, Pick<Challenge, 'name' | 'notes' | 'hidden'> {
  ratings: Record<Kind, Rating> | null;
  difficulty: number | null;
}

export interface SpellDesk extends SpellView {
  name: string;
  curse: string | null;
  banked: number | null;
  scenes: number | null;
  hours: number | null;
  whyNotIndulge: string | null;
}

export interface ConsoleView {
  step: Step;
  moral: string;
  scenes: number;
  scene: { world: World; setting: string } | null;
  fairies: FairyDesk[];
  challenges: ChallengeDesk[];
  spells: SpellDesk[];
  /** What can be rolled for, while the scene is open to it. */
  offers: Offers | null;
  roll: RollView | null;
  /** The blessings that the spell being shaped may be given. */
  gifts: readonly Blessing[];
  why: Record<(typeof GATED)[number], string | null>;
}

function challengeDesk(challenge: Challenge): ChallengeDesk {
  const { name, notes, hidden } = challenge;
  const ratings = challenge.kind === 'opponent' ? challenge.ratings : null;
  const difficulty = challenge.kind === 'task' ? challenge.difficulty : null;
  return { ...challengeView(challenge), name, notes, hidden, ratings, difficulty };
}

function spellDesk(state: TaleState, spell: Spell): SpellDesk {
  return {
    ...spellView(state.context, spell),
    name: spell.name,
    curse: spell.magic === 'Summon' ? spell.curse : null,
    banked: spell.magic === 'Enchant' ? spell.banked : null,
    scenes: spell.magic === 'Shapechange' ? spell.scenes : null,
    hours: spell.until === null ? null : spell.until - state.context.now,
    whyNotIndulge: whyNot(state, { type: 'indulge', spell: spell.id }),
  };
}

export function consoleView(state: TaleState): ConsoleView {
  const tale = state.context;
  const step = stepOf(state);
  const why = {} as ConsoleView['why'];
  for (const type of GATED) why[type] = whyNotNow(state, type);
  why.addFairy = whyNot(state, { type: 'addFairy', fairy: '', player: '' });
  why.startScene = whyNot(state, { type: 'startScene', world: 'mortal' });
  return {
    step,
    moral: tale.moral,
    scenes: tale.scenes,
    scene: tale.scene && { world: tale.scene.world, setting: tale.scene.setting },
    fairies: tale.fairies.map((fairy) => ({
      ...fairy,
      title: nameOf(fairy),
      whyNotGiveIn: whyNot(state, { type: 'giveIn', fairy: fairy.id }),
    })),
    challenges: tale.challenges.map(challengeDesk),
    spells: tale.spells.map((spell) => spellDesk(state, spell)),
    offers: step === 'acting' ? offersOf(tale) : null,
    roll: tale.roll && rollView(tale, tale.roll, step),
    gifts: step === 'shaping' ? blessingsOnOffer(tale) : [],
    why,
  };
}
