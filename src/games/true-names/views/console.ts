import { FACES } from '../../../engine/dice.ts';
import type { ActionType } from '../actions.ts';
import type { Kind, Temper } from '../content/terms.ts';
import type { Step } from '../machine.ts';
import { stepOf, whyNotNow } from '../rules/checks.ts';
import { owesMishap } from '../rules/curses.ts';
import { whyFree, whyUncallable } from '../rules/names.ts';
import { whyAway, whyNoRoom, whyNotAnger, whyNotAttack } from '../rules/rage.ts';
import { diceOwed } from '../rules/rolls.ts';
import { beingOf, whyFull } from '../rules/roster.ts';
import type { Being, NamesState, RolledMoment, Tale } from '../state.ts';
import { afflictionView, curseView, type AfflictionView, type CurseView, type Person } from './parts.ts';
import { mishapTables, type MishapTable } from './sheets.ts';
import { titleOf } from './stage.ts';
import { facesOf } from './working.ts';

type Why = string | null;

export interface Member extends Person {
  kind: Kind;
  player: string;
  about: string;
  trueName: string;
  called: boolean;
  anger: number | null;
  passions: Being['passions'];
  affliction: AfflictionView | null;
  /** The names that they know, each with why it cannot be called. */
  knows: { thing: string; temper: Temper; why: Why }[];
  /** Why they cannot act, be called, or take another passion. */
  why: { act: Why; call: Why; passion: Why };
  /** For a character: why not each Anger from 1 to 6. */
  whyNotAnger: Why[];
  /** For someone who is depressed. */
  whyNotAttack: Record<'begins' | 'ends' | 'wounds', Why> | null;
}

export interface OwedRoll {
  count: number;
  roller: Person;
  title: string;
  /** What each face would bring, for a mishap or a duration. */
  faces: string[];
  isMishap: boolean;
}

export interface ConsoleView {
  step: Step;
  now: number;
  scene: Tale['scene'];
  hasMoment: boolean;
  roster: Member[];
  curses: CurseView[];
  mishaps: MishapTable[];
  owed: OwedRoll | null;
  /** Why the order of play bars each kind of move. `move` stands for all that wait for owed dice. */
  why: Record<'move' | 'endScene' | 'withdraw' | 'addCharacter', Why>;
}

function memberOf(tale: Tale, being: Being): Member {
  const { id, name, colour, kind, player, about, trueName, called, anger, passions } = being;
  const knows = tale.ledger
    .filter(({ caller }) => caller === id)
    .map((bond) => ({ thing: bond.thing, temper: bond.temper, why: whyFree(tale, bond) }));
  const attack = (stage: 'begins' | 'ends' | 'wounds'): Why => whyNotAttack(being, stage);
  return {
    ...{ id, name, colour, kind, player, about, trueName, called, anger, passions, knows },
    affliction: afflictionView(tale, being),
    why: { act: whyAway(being), call: whyUncallable(being), passion: anger ? whyNoRoom(being) : null },
    whyNotAnger: anger ? FACES.map((value) => whyNotAnger(being, value)) : [],
    whyNotAttack:
      being.affliction?.kind === 'depression'
        ? { begins: attack('begins'), ends: attack('ends'), wounds: attack('wounds') }
        : null,
  };
}

function owedRoll(tale: Tale): OwedRoll | null {
  const count = diceOwed(tale.moment);
  if (!count) return null;
  const moment = tale.moment as RolledMoment;
  const { id, name, colour } = beingOf(tale, moment.who);
  const roller = { id, name, colour };
  return { count, roller, title: titleOf(tale, moment), faces: facesOf(tale, moment), isMishap: owesMishap(moment) };
}

export function consoleView(state: NamesState): ConsoleView {
  const { context: tale } = state;
  const now = (type: ActionType): Why => whyNotNow(state, type);
  return {
    step: stepOf(state),
    now: tale.now,
    scene: tale.scene,
    hasMoment: tale.moment !== null,
    roster: tale.roster.map((being) => memberOf(tale, being)),
    curses: tale.curses.map((curse) => curseView(tale, curse)),
    mishaps: mishapTables(tale),
    owed: owedRoll(tale),
    why: { move: now('openScene'), endScene: now('endScene'), withdraw: now('withdraw'), addCharacter: whyFull(tale) },
  };
}
