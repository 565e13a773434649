import { leafOf } from '../../../engine/chart.ts';
import type { State } from '../../../engine/game.ts';
import { listed } from '../../../engine/words.ts';
import type { Phase } from '../content/terms.ts';
import { stepOf, type Step } from '../machine.ts';
import { heldFrom } from '../rules/dice.ts';
import { askedIn } from '../rules/guide.ts';
import { nextSpotlight } from '../rules/scenes.ts';
import { inPlay, personName, playerOf, runnerOf } from '../rules/table.ts';
import type { Link, Npp, Tale } from '../state.ts';
import { endName, within } from '../story/voice.ts';
import { conflictView, type ConflictView } from './conflict.ts';
import { playerView, type PlayerView } from './player.ts';

interface NppView extends Npp {
  /** Who plays them tonight, with that player's name and colour. */
  runner: string;
  runnerName: string;
  colour: number;
  inScene: boolean;
}

export interface TableView {
  step: Step;
  phase: Phase | null;
  /** Whose answer set-up is waiting for. */
  asking: string | null;
  first: string | null;
  spotlight: string | null;
  /** Whose scene comes next in the round. */
  next: string | null;
  layingOut: boolean;
  scenes: number;
  setting: string;
  latest: string;
  players: PlayerView[];
  npps: NppView[];
  links: (Link & { text: string })[];
  /** Persons with no link to anyone else's Person, Fae or Goal, and no deal. */
  untied: string[];
  conflict: ConflictView | null;
  houseRules: Tale['houseRules'];
  hint: string;
}

function nppView(tale: Tale, npp: Npp): NppView {
  const { id, name, colour } = playerOf(tale, runnerOf(tale, npp.controller) ?? npp.controller);
  return { ...npp, runner: id, runnerName: name, colour, inScene: tale.scene?.npps.includes(npp.id) ?? false };
}

function isTied(tale: Tale, id: string): boolean {
  const reaches = ({ from, to }: Link): boolean =>
    from.player !== to.player && (from.player === id || (to.player === id && to.kind !== 'fae'));
  return tale.deals.some(({ person }) => person === id) || tale.links.some(reaches);
}

const SHORT_OF_DICE = 3;

function hintOf(tale: Tale, step: Step): string {
  if (step === 'scene' && heldFrom(tale, tale.scene!.spotlight) >= SHORT_OF_DICE) {
    return `${personName(tale, tale.scene!.spotlight)} is short of dice. Say no to a Fae: what it spends comes back.`;
  }
  if (step !== 'between') return '';
  const here = tale.players.filter(inPlay);
  const counts = here.map(({ scenes }) => scenes);
  const least = Math.min(...counts);
  if (!here.length || least === Math.max(...counts)) return '';
  return `Least spotlight so far: ${listed(here.filter(({ scenes }) => scenes === least).map(({ name }) => name))}.`;
}

export function tableView(state: State<Tale>): TableView {
  const tale = state.context;
  const step = stepOf(state);
  const phase = step === 'setup' ? (leafOf(state.value) as Phase) : null;
  return {
    step,
    phase,
    asking: phase && askedIn(tale, phase),
    first: tale.first ?? tale.players[0]?.id ?? null,
    spotlight: tale.scene?.spotlight ?? null,
    next: nextSpotlight(tale)?.id ?? null,
    layingOut: tale.layingOut,
    scenes: tale.scenes,
    setting: tale.scene?.setting ?? '',
    latest: tale.latest,
    players: tale.players.map((player) => playerView(tale, player)),
    npps: tale.npps.map((npp) => nppView(tale, npp)),
    links: tale.links.map((link) => ({
      ...link,
      text: `${endName(tale, link.from)} has an ${link.as} in ${within(endName(tale, link.to))}`,
    })),
    untied: tale.players.map(({ id }) => id).filter((id) => !isTied(tale, id)),
    conflict: tale.conflict && conflictView(tale, tale.conflict, step),
    houseRules: tale.houseRules,
    hint: hintOf(tale, step),
  };
}
