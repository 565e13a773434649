import { ascending } from '../../../engine/dice.ts';
import { amend, byId } from '../../../engine/things.ts';
import { DICE_EACH, SLOTS } from '../content/terms.ts';
import type { End, Link, Player, Tale } from '../state.ts';
import { setPool } from './dice.ts';
import { dealBetween, faeName, personName, playerOf, whyNoDeal, type Rules } from './table.ts';

/** The values of the Support slots that were never used, highest first. */
export function freeSlots({ supports }: Player): number[] {
  const free: number[] = [...SLOTS];
  for (const { slot } of supports) free.splice(free.indexOf(slot), 1);
  return free;
}

export function whyNoGoal(tale: Tale, { player, goal }: { player: string; goal?: string }): string | null {
  return byId(playerOf(tale, player).goals, goal) ? null : `${personName(tale, player)} has no such Goal.`;
}

function whyNoSupport(tale: Tale, { player, support }: { player: string; support: string }): string | null {
  return byId(playerOf(tale, player).supports, support) ? null : `${personName(tale, player)} has no such Support.`;
}

export function whyNoLiveSupport(tale: Tale, player: string, support: string): string | null {
  const gone = byId(playerOf(tale, player).supports, support)?.value === 0;
  return gone ? 'That Support is gone for good.' : whyNoSupport(tale, { player, support });
}

function sameEnd(a: End, b: End): boolean {
  return a.kind === b.kind && a.player === b.player && (a.kind === 'person' || a.kind === 'fae' || a.id === b.id);
}

function linkBetween(tale: Tale, { from, to }: Omit<Link, 'as'>): Link | undefined {
  return tale.links.find((link) => sameEnd(link.from, from) && sameEnd(link.to, to));
}

export function untie(tale: Tale, end: End): void {
  tale.links = tale.links.filter(({ from, to }) => !sameEnd(from, end) && !sameEnd(to, end));
}

function whyNoEnd(tale: Tale, { kind, player, id }: End): string | null {
  if (kind === 'support') return whyNoLiveSupport(tale, player, id!);
  return kind === 'goal' ? whyNoGoal(tale, { player, goal: id }) : null;
}

export const characters: Rules = {
  checks: {
    setElements(tale, { player, head, heart, life, loins }) {
      if (tale.begun && playerOf(tale, player).elements) {
        return `${personName(tale, player)}’s Elements were fixed when play began. Make a correction to change them.`;
      }
      return ascending([head, heart, life, loins]).join() !== '2,2,3,4' && 'Elements are 4, 3, 2 and 2, in any order.';
    },
    correctElements(tale, { player, head, heart, life, loins }) {
      if (!playerOf(tale, player).elements) return `${personName(tale, player)} has no Elements yet. Set them first.`;
      return [head, heart, life, loins].some((value) => value < 1 || value > 4) && 'An Element is from 1 to 4.';
    },
    addGoal: (tale, action) => !whyNoGoal(tale, action) && `The id “${action.goal}” is taken by another Goal.`,
    rewordGoal: whyNoGoal,
    removeGoal: whyNoGoal,
    addSupport(tale, action) {
      if (!whyNoSupport(tale, action)) return `The id “${action.support}” is taken by another Support.`;
      if (freeSlots(playerOf(tale, action.player)).includes(action.value)) return null;
      return `${personName(tale, action.player)} has no free slot of value ${action.value}. A Person has one Support at 3, two at 2 and three at 1.`;
    },
    rewordSupport: whyNoSupport,
    removeSupport: whyNoSupport,
    correctSupport(tale, action) {
      const support = byId(playerOf(tale, action.player).supports, action.support);
      if (!support) return whyNoSupport(tale, action);
      return (action.value < 0 || action.value > support.slot) && `That Support can be from 0 to ${support.slot}.`;
    },
    addLink(tale, { from, to }) {
      const itself = sameEnd(from, to) || (to.kind === 'person' && to.player === from.player);
      return itself
        ? 'A link leads to another Person, a Fae or another Goal.'
        : (whyNoEnd(tale, from) ?? whyNoEnd(tale, to));
    },
    removeLink: (tale, action) => !linkBetween(tale, action) && 'Those two are not linked.',
    strikeDeal(tale, { fae, person }) {
      if (fae === person) return 'A Fae never deals with its own player’s Person. Pick someone else’s.';
      return (
        dealBetween(tale, fae, person) &&
        `${faeName(tale, fae)} already has a deal with ${personName(tale, person)}. Its power can be reworded.`
      );
    },
    rewordDeal: (tale, { fae, person }) => whyNoDeal(tale, fae, person),
    removeDeal: (tale, { fae, person }) => whyNoDeal(tale, fae, person),
  },

  changes: {
    describePerson: (tale, { player, name, story }) => amend(playerOf(tale, player).person, { name, story }),
    describeFae: (tale, { player, name, who, want, weakness }) =>
      amend(playerOf(tale, player).fae, { name, who, want, weakness }),
    setElements: (tale, { player, head, heart, life, loins }) =>
      amend(playerOf(tale, player), { elements: { head, heart, life, loins }, owes: tale.begun ? DICE_EACH : 0 }),
    correctElements: (tale, { player, head, heart, life, loins }) =>
      amend(playerOf(tale, player), { elements: { head, heart, life, loins } }),
    addGoal: (tale, { player, goal, text }) => playerOf(tale, player).goals.push({ id: goal, text, fate: null }),
    rewordGoal: (tale, { player, goal, text }) => amend(byId(playerOf(tale, player).goals, goal)!, { text }),
    removeGoal(tale, { player, goal }) {
      const owner = playerOf(tale, player);
      owner.goals = owner.goals.filter(({ id }) => id !== goal);
      untie(tale, { kind: 'goal', player, id: goal });
    },
    addSupport: (tale, { player, support, name, kind, value }) =>
      playerOf(tale, player).supports.push({ id: support, name, kind, slot: value, value }),
    rewordSupport: (tale, { player, support, name, kind }) =>
      amend(byId(playerOf(tale, player).supports, support)!, { name, kind }),
    removeSupport(tale, { player, support }) {
      const owner = playerOf(tale, player);
      owner.supports = owner.supports.filter(({ id }) => id !== support);
      untie(tale, { kind: 'support', player, id: support });
    },
    correctSupport(tale, { player, support, value }) {
      byId(playerOf(tale, player).supports, support)!.value = value;
      if (!value) untie(tale, { kind: 'support', player, id: support });
    },
    addLink(tale, { from, to, as }) {
      const known = linkBetween(tale, { from, to });
      if (known) known.as = as;
      else tale.links.push({ from, to, as });
    },
    removeLink: (tale, action) => tale.links.splice(tale.links.indexOf(linkBetween(tale, action)!), 1),
    strikeDeal(tale, { fae, person, power }) {
      tale.deals.push({ fae, person, power });
      setPool(tale, person, playerOf(tale, person).pool);
    },
    rewordDeal: (tale, { fae, person, power }) => amend(dealBetween(tale, fae, person)!, { power }),
    removeDeal: (tale, { fae, person }) => tale.deals.splice(tale.deals.indexOf(dealBetween(tale, fae, person)!), 1),
  },
};
