import { sum } from '../../../engine/dice.ts';
import { amend, byId } from '../../../engine/things.ts';
import { countedDice } from '../../../engine/words.ts';
import type { ActionOf, Effect } from '../actions.ts';
import { EFFECTS, ELEMENT_WORDS, type EffectKind } from '../content/terms.ts';
import type { Tale } from '../state.ts';
import { untie, whyNoLiveSupport } from './characters.ts';
import { heldOf, returnDice } from './dice.ts';
import { faeName, nameOf, personName, playerOf, repeats, runnerOf, whyNoDeal, type Rules } from './table.ts';

type Spending = ActionOf<'spendPower'>;

/** The effects cost 1 to 4 in their order. Two are 5 and three are 6, unless they come cheaper one by one. */
export function costOf(kinds: readonly EffectKind[]): number {
  return Math.min(sum(kinds.map((kind) => EFFECTS.indexOf(kind) + 1)), kinds.length + 3);
}

/** Whose dice pay: the victim's first, then the others' from the first seat, unless the Fae has picked. */
export function paymentOf(tale: Tale, { fae, person, effects, dice }: Spending): [owner: string, count: number][] {
  if (dice) return Object.entries(dice).filter(([, count]) => count > 0);
  let left = costOf(effects.map(({ kind }) => kind));
  return [...new Set([person, ...tale.players.map(({ id }) => id)])].flatMap((owner) => {
    const count = Math.min(left, heldOf(playerOf(tale, fae), owner));
    left -= count;
    return count ? [[owner, count]] : [];
  });
}

export function whyNotAct(tale: Tale, fae: string, person: string): string | null {
  if (runnerOf(tale, fae)) return whyNoDeal(tale, fae, person);
  return `${nameOf(tale, fae)} is away. Name a stand-in to run their Fae.`;
}

export function whyNotAfford(tale: Tale, fae: string, cost: number): string | null {
  const { length } = playerOf(tale, fae).power;
  return length < cost ? `That takes ${cost} Power, and ${faeName(tale, fae)} has ${length || 'none'}.` : null;
}

export function whyNotEffect(tale: Tale, person: string, effect: Effect): string | null {
  if (effect.kind === 'weakenSupport') return whyNoLiveSupport(tale, person, effect.support);
  if (effect.kind === 'geis' && byId(tale.geasa, effect.geis))
    return `The id “${effect.geis}” is taken by another Geis.`;
  if (effect.kind !== 'weakenElement') return null;
  const value = playerOf(tale, person).elements?.[effect.element];
  if (value === undefined) return `${personName(tale, person)} has no Elements yet.`;
  return value > 1 ? null : `${ELEMENT_WORDS[effect.element].name} is already 1, and an Element goes no lower.`;
}

function whyNotHeld(tale: Tale, fae: string, owner: string, count: number): string | null {
  const held = heldOf(playerOf(tale, fae), owner);
  return held < count ? `${faeName(tale, fae)} holds ${held || 'none'} of ${personName(tale, owner)}’s dice.` : null;
}

function whyNoGeis(tale: Tale, { geis }: { geis: string }): string | null {
  return byId(tale.geasa, geis) ? null : 'No such Geis binds anyone. It may have been lifted already.';
}

function inflict(tale: Tale, { fae, person }: Spending, effect: Effect): void {
  const victim = playerOf(tale, person);
  if (effect.kind === 'geis') {
    const { geis: id, form = 'must', action = '', when = '', penalty = '', until = '', mechanic = null } = effect;
    tale.geasa.push({ id, fae, person, broken: false, form, action, when, penalty, until, mechanic });
  } else if (effect.kind === 'weakenSupport') {
    const left = --byId(victim.supports, effect.support)!.value;
    if (!left) untie(tale, { kind: 'support', player: person, id: effect.support });
  } else if (effect.kind === 'weakenElement') victim.elements![effect.element]--;
  else if (effect.text) tale.latest = effect.text;
}

export const fae: Rules = {
  checks: {
    spendPower(tale, action) {
      const { fae, person, effects } = action;
      const kinds = effects.map(({ kind }) => kind);
      if (!kinds.length || kinds.length > 3 || repeats(kinds)) return 'Power buys one, two or three different effects.';
      const cost = costOf(kinds);
      const payment = paymentOf(tale, action);
      const paid = sum(payment.map(([, count]) => count));
      return [
        whyNotAct(tale, fae, person),
        whyNotAfford(tale, fae, cost),
        ...effects.map((effect) => whyNotEffect(tale, person, effect)),
        ...payment.map(([owner, count]) => whyNotHeld(tale, fae, owner, count)),
        paid !== cost && `That costs ${countedDice(cost)}, not ${paid}.`,
      ].find(Boolean);
    },
    giveBack: (tale, { fae, person, count }) => whyNotHeld(tale, fae, person, count),
    rewordGeis: whyNoGeis,
    breakGeis: (tale, action) =>
      byId(tale.geasa, action.geis)?.broken
        ? 'That Geis is already broken. Its way out lifts it.'
        : whyNoGeis(tale, action),
    liftGeis: whyNoGeis,
    demand: (tale, { fae, person }) => whyNotAct(tale, fae, person),
  },

  changes: {
    spendPower(tale, action) {
      for (const [owner, count] of paymentOf(tale, action)) returnDice(tale, action.fae, owner, count);
      for (const effect of action.effects) inflict(tale, action, effect);
    },
    giveBack: (tale, { fae, person, count }) => returnDice(tale, fae, person, count),
    rewordGeis: (tale, { geis, form, action, when, penalty, until, mechanic }) =>
      amend(byId(tale.geasa, geis)!, { form, action, when, penalty, until, mechanic }),
    breakGeis: (tale, { geis }) => amend(byId(tale.geasa, geis)!, { broken: true }),
    liftGeis: (tale, { geis }) => amend(tale, { geasa: tale.geasa.filter(({ id }) => id !== geis) }),
    demand(tale, { fae, text }) {
      if (text) tale.latest = `${faeName(tale, fae)} whispers: “${text}”`;
    },
    setDistracted: (tale, { fae, distracted }) => amend(playerOf(tale, fae).fae, { distracted }),
  },
};
