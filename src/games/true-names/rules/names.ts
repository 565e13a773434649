import { counted } from '../../../engine/words.ts';
import type { ActionOf } from '../actions.ts';
import { MOST_COUNTED, TEMPERS, USES, WRITINGS, type Band, type Temper, type Term } from '../content/terms.ts';
import type { Being, Bond, CallingTerms, MomentOf, Tale } from '../state.ts';
import { bandOf } from './odds.ts';
import { penaltyOf } from './rage.ts';
import { beingOf, findBeing, nameOf } from './roster.ts';

const BASE: Term = { label: 'A true name', value: 3 };
const TEMPER_AFTER: Record<Band, Temper> = { fails: 'free', flawed: 'angered', exact: 'even', beyond: 'respectful' };

export function bondOf(tale: Tale, caller: string, thing: string): Bond | undefined {
  return tale.ledger.find((bond) => bond.caller === caller && bond.thing === thing);
}

export function callingLines({ use, chanters, writing }: CallingTerms, temper: Temper): Term[] {
  const lines = [BASE, USES[use]];
  if (TEMPERS[temper].value) lines.push({ label: `${TEMPERS[temper].label} last time`, value: TEMPERS[temper].value });
  if (chanters) lines.push({ label: counted(chanters, 'more chanter'), value: Math.min(chanters, MOST_COUNTED) });
  if (writing) lines.push(WRITINGS[writing]);
  return lines;
}

export function whyUncallable({ kind, name }: Being): string | null {
  return kind === 'god' ? `${name} is a god, and no name has power over a god. Choose another.` : null;
}

export function whyFree(tale: Tale, { caller, thing, temper }: Bond): string | null {
  return temper === 'free'
    ? `${nameOf(tale, thing)} is free of ${nameOf(tale, caller)} for ever. Someone else must call that name.`
    : null;
}

export function whyPowerless(tale: Tale, caller: string, thing: string): string | null {
  const bond = bondOf(tale, caller, thing);
  if (bond) return whyFree(tale, bond);
  return `${nameOf(tale, caller)} does not know the true name of ${nameOf(tale, thing)}, and must learn it first.`;
}

export function callingOf(tale: Tale, action: ActionOf<'callName'>): MomentOf<'calling'> {
  const { caller, thing, use, chanters = 0, writing, text = '' } = action;
  return {
    kind: 'calling',
    who: caller,
    thing,
    terms: { use, chanters, ...(writing && { writing }) },
    temper: bondOf(tale, caller, thing)?.temper ?? 'even',
    penalty: penaltyOf(findBeing(tale, caller)),
    text,
    dice: [],
    restored: false,
  };
}

export function answerCalling(tale: Tale, calling: MomentOf<'calling'>): void {
  const band = bandOf(calling);
  const thing = beingOf(tale, calling.thing);
  bondOf(tale, calling.who, thing.id)!.temper = TEMPER_AFTER[band];
  calling.restored = thing.affliction?.kind === 'madness' && band !== 'fails' && calling.terms.use !== 'ward';
  if (calling.restored) thing.affliction = null;
}

export function setBond(tale: Tale, caller: string, thing: string, temper: Temper | null): void {
  const bond = bondOf(tale, caller, thing);
  if (!temper) tale.ledger = tale.ledger.filter((each) => each !== bond);
  else if (bond) bond.temper = temper;
  else tale.ledger.push({ caller, thing, temper });
}
