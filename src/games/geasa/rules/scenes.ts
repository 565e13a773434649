import { amend, byId } from '../../../engine/things.ts';
import type { Npp, Player, Tale } from '../state.ts';
import { whyNoGoal } from './characters.ts';
import { inPlay, nameOf, playerOf, roundAfter, roundFrom, runnerOf, whyNotInPlay, type Rules } from './table.ts';

export function nextSpotlight(tale: Tale): Player | undefined {
  return (tale.lastSpotlight ? roundAfter(tale, tale.lastSpotlight) : roundFrom(tale, tale.first)).find(inPlay);
}

/** Nobody plays an NPP in their own scene, and somebody who is here has to. */
export function mustPass(tale: Tale, npp: Npp): boolean {
  const runner = runnerOf(tale, npp.controller);
  return runner === null || runner === tale.scene?.spotlight;
}

export function whyNotControl(tale: Tale, id: string): string | null {
  if (tale.scene?.spotlight === id) return `${nameOf(tale, id)} has the spotlight, so another player takes the NPP.`;
  return whyNotInPlay(tale, id);
}

export function whyNoNpp(tale: Tale, npp: string): string | null {
  return byId(tale.npps, npp) ? null : `There is no NPP with the id “${npp}”. Add them to the scene first.`;
}

export function bringIn({ scene }: Tale, npp: string | undefined): void {
  if (npp && !scene!.npps.includes(npp)) scene!.npps.push(npp);
}

export const scenes: Rules = {
  checks: {
    startScene(tale, { spotlight }) {
      if (spotlight) return whyNotInPlay(tale, spotlight);
      return !nextSpotlight(tale) && 'Everyone is away. Mark someone as here first.';
    },
    rewordScene: (tale, { stakes }) => stakes !== undefined && !tale.conflict && 'Only a conflict has stakes.',
    addNpp: (tale, { npp, controller }) =>
      byId(tale.npps, npp) ? `The id “${npp}” is taken by another NPP.` : whyNotControl(tale, controller),
    enterNpp(tale, { npp, controller }) {
      const known = byId(tale.npps, npp);
      if (!known) return whyNoNpp(tale, npp);
      const owner = nameOf(tale, known.controller);
      if (!mustPass(tale, known)) return controller && `${known.name} stays with ${owner}: bring them in as they are.`;
      if (controller) return whyNotControl(tale, controller);
      return `${owner} cannot play ${known.name} in this scene. Pick another player to take them for good.`;
    },
    rewordNpp: (tale, { npp }) => whyNoNpp(tale, npp),
    settleGoal: whyNoGoal,
  },

  changes: {
    startScene(tale, { spotlight = nextSpotlight(tale)!.id, setting = '' }) {
      tale.scene = { spotlight, setting, npps: [] };
      tale.lastSpotlight = spotlight;
      tale.latest = '';
      tale.scenes++;
      playerOf(tale, spotlight).scenes++;
    },
    rewordScene(tale, { setting, stakes }) {
      amend(tale.scene!, { setting });
      if (tale.conflict) amend(tale.conflict, { stakes });
    },
    tell: (tale, { text }) => amend(tale, { latest: text }),
    endScene(tale, { summary }) {
      const { spotlight, setting } = tale.scene!;
      playerOf(tale, spotlight).lastEnding = summary || tale.latest || setting;
      for (const { fae } of tale.players) fae.distracted = false;
      amend(tale, { scene: null, conflict: null, latest: '' });
    },
    addNpp(tale, { npp, name, controller, about = '' }) {
      tale.npps.push({ id: npp, name, about, controller });
      bringIn(tale, npp);
    },
    enterNpp(tale, { npp, controller }) {
      amend(byId(tale.npps, npp)!, { controller });
      bringIn(tale, npp);
    },
    rewordNpp: (tale, { npp, name, about }) => amend(byId(tale.npps, npp)!, { name, about }),

    settleGoal: (tale, { player, goal, fate }) => amend(byId(playerOf(tale, player).goals, goal)!, { fate }),
    settleWant: (tale, { fae, fate }) => amend(playerOf(tale, fae).fae, { fate }),
    closeStory: (tale, { player, text }) => amend(playerOf(tale, player), { closing: text }),
  },
};
