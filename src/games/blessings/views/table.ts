import { timeOf } from '../../../engine/clock.ts';
import { capitalised } from '../../../engine/words.ts';
import type { Blessing, Kind, World } from '../content/blessings.ts';
import { formOf, ofKind, stepOf } from '../rules/find.ts';
import { challengeName, nameOf, spellName } from '../rules/names.ts';
import { baseDice, blessingsInPlay, isUnlucky } from '../rules/pool.ts';
import type { Challenge, Fairy, Step, Tale, TaleState } from '../state.ts';
import { figuresOf } from '../story/challenges.ts';
import { rollView, type RollView } from './roll.ts';
import { spellView, type SpellView } from './spells.ts';

export interface FairyView {
  id: string;
  player: string;
  name: string;
  colour: number;
  guise: string;
  curse: string;
  about: string;
  blessings: Record<Kind, Blessing[]>;
  /** Those that count here and now, a form's among them. */
  inPlay: Blessing[];
  form: string | null;
  fortune: number;
  misfortune: number;
  unlucky: boolean;
  /** The dice that a pool starts with. */
  base: number;
}

export interface ChallengeView {
  id: string;
  kind: Challenge['kind'];
  title: string;
  figures: string;
  marked: number;
  track: number;
}

export interface TableView {
  step: Step;
  moral: string;
  time: string;
  scenes: number;
  scene: { world: World; setting: string } | null;
  closing: string;
  fairies: FairyView[];
  /** The fairy who is being made. */
  making: string | null;
  challenges: ChallengeView[];
  spells: SpellView[];
  roll: RollView | null;
}

interface Sheet extends FairyView {
  spells: SpellView[];
}

export interface SheetsView {
  moral: string;
  sheets: Sheet[];
}

export interface SeatView {
  moral: string;
  world: World | null;
  time: string;
  sheet: Sheet | null;
}

function fairyView(tale: Tale, fairy: Fairy): FairyView {
  const { id, player, colour, guise, curse, about, blessings, fortune, misfortune } = fairy;
  const form = formOf(tale, id);
  return {
    id,
    player,
    name: nameOf(fairy),
    colour,
    guise,
    curse,
    about,
    blessings: { body: ofKind(blessings, 'body'), mind: ofKind(blessings, 'mind'), magic: ofKind(blessings, 'magic') },
    inPlay: blessingsInPlay(tale, fairy),
    form: form ? spellName(form) : null,
    fortune,
    misfortune,
    unlucky: isUnlucky(fairy),
    base: baseDice(fairy),
  };
}

export function challengeView(challenge: Challenge): ChallengeView {
  const { id, kind, marked, track } = challenge;
  const [title, figures] = [capitalised(challengeName(challenge)), capitalised(figuresOf(challenge))];
  return { id, kind, title, figures, marked, track };
}

export function tableView(state: TaleState): TableView {
  const tale = state.context;
  const step = stepOf(state);
  return {
    step,
    moral: tale.moral,
    time: timeOf(tale.now),
    scenes: tale.scenes,
    scene: tale.scene && { world: tale.scene.world, setting: tale.scene.setting },
    closing: tale.closing,
    fairies: tale.fairies.map((fairy) => fairyView(tale, fairy)),
    making: tale.fairies.find(({ blessings, described }) => !blessings.length || !described)?.id ?? null,
    challenges: tale.challenges.filter(({ hidden }) => !hidden).map(challengeView),
    spells: tale.spells.map((spell) => spellView(tale, spell)),
    roll: tale.roll && rollView(tale, tale.roll, step),
  };
}

/** A sheet carries the fairy's own spells, and the charms that lie on them. */
function sheetOf(tale: Tale, fairy: Fairy): Sheet {
  const spells = tale.spells.filter(
    (spell) => spell.caster === fairy.id || (spell.magic === 'Enchant' && spell.target.id === fairy.id),
  );
  return { ...fairyView(tale, fairy), spells: spells.map((spell) => spellView(tale, spell)) };
}

export function sheetsView({ context: tale }: TaleState): SheetsView {
  return { moral: tale.moral, sheets: tale.fairies.map((fairy) => sheetOf(tale, fairy)) };
}

export function seatView({ context: tale }: TaleState, seat: string): SeatView {
  const fairy = tale.fairies.find(({ id }) => id === seat);
  return {
    moral: tale.moral,
    world: tale.scene?.world ?? null,
    time: timeOf(tale.now),
    sheet: fairy ? sheetOf(tale, fairy) : null,
  };
}
