import type { StoryLine } from '../../../engine/story.ts';
import { counted, listed } from '../../../engine/words.ts';
import { ELEMENT_WORDS, type Element } from '../content/terms.ts';
import { partOf } from '../rules/conflict.ts';
import { dealBetween, faeName, nameOf, personName } from '../rules/table.ts';
import { helps, narratorsOf, succeeds, tallyOf } from '../rules/tally.ts';
import type { Part, Tale } from '../state.ts';
import { corrected } from './scenes.ts';
import { faeId, noted, nppId, quoted, roleName, supportName, told, within, type Tellers } from './voice.ts';

const WINS: Record<Element, string> = {
  head: 'was clever enough, and won',
  heart: 'spoke from the heart, and won',
  life: 'held on to hope, and won',
  loins: 'wanted it most, and won',
};

const LOSSES: Record<Element, string> = {
  head: 'Cleverness was not enough',
  heart: 'Feeling was not enough',
  life: 'Hope was not enough',
  loins: 'Wanting was not enough',
};

function idOf({ player, npp }: Pick<Part, 'player' | 'npp'>): string {
  return npp ? nppId(npp) : player;
}

/** `how` finishes the sentence of a win, and `why` opens that of a loss. */
function outcome(tale: Tale, winner: Pick<Part, 'player' | 'npp'>, how: string, why: string, text?: string): StoryLine {
  const { spotlight } = tale.scene!;
  const person = personName(tale, spotlight);
  if (winner.player === spotlight) {
    return { ...told('outcome', [spotlight], `${person} ${how}`, text), mark: { result: 'won' } };
  }
  const lost = `${why}: ${within(person)} lost to ${within(roleName(tale, winner))}`;
  return { ...told('outcome', [spotlight, idOf(winner)], lost, text), mark: { result: 'lost' } };
}

export const conflict: Tellers = {
  openConflict(tale, { stakes }) {
    const { parts } = tale.conflict!;
    const [person, ...others] = parts.map((part) => roleName(tale, part));
    const opened = `${person} came up against ${listed(others.map(within))}`;
    return told('conflict', parts.map(idOf), opened, stakes && `At stake: ${stakes}`);
  },
  callOff: (tale) => told('conflict', [tale.scene!.spotlight], 'The quarrel came to nothing'),
  chooseElement: (tale, { element }) =>
    noted(
      'conflict',
      [tale.scene!.spotlight],
      `It was a matter of ${ELEMENT_WORDS[element].name}, at a target of ${tale.conflict!.target}`,
    ),
  giveTurn(tale, { player }, before) {
    if (partOf(before, player)) return noted('turn', [player], `The turn went to ${nameOf(tale, player)}`);
    const part = partOf(tale, player)!;
    return told('conflict', [idOf(part)], `${roleName(tale, part)} stepped in`);
  },
  passTurn: (tale, { player }) => noted('pass', [player], `${nameOf(tale, player)} passed`),
  bid(tale, { player, die, text }) {
    const { magic, target } = tale.conflict!;
    const bid = `${nameOf(tale, player)} bid a ${die}`;
    if (magic) {
      const { power } = dealBetween(tale, magic, player)!;
      const called = `${personName(tale, player)} called on the magic of ${within(faeName(tale, magic))}`;
      return [
        told('magic', [player, faeId(magic)], power ? `${called}: ${quoted(power)}` : called, text),
        noted('bid', [player], `${bid}, and ${within(faeName(tale, magic))} took it`),
      ];
    }
    const line = noted('bid', [player], `${bid}, a ${succeeds(die, target) ? 'success' : 'failure'}`);
    return text ? [line, told('narration', [idOf(partOf(tale, player)!)], text)] : line;
  },
  useSupport(tale, { player, support, dice, side = 'for', text }) {
    const { spotlight } = tale.scene!;
    const helped = dice.filter((die) => helps(die, tale.conflict!.target, side)).length;
    const aim =
      player === spotlight ? '' : ` to ${side === 'for' ? 'help' : 'hinder'} ${within(personName(tale, spotlight))}`;
    const leaned = `${personName(tale, player)} leaned on ${quoted(supportName(tale, player, support))}${aim}`;
    const added = side === 'for' ? counted(helped, 'success', 'successes') : counted(helped, 'failure');
    return [
      told('support', [player], helped ? leaned : `${leaned}, in vain`, text),
      noted('roll', [player], `The Support rolled ${listed(dice)}, for ${added}`),
    ];
  },
  refuseSupport: (tale, { player, support }) =>
    noted(
      'support',
      [player],
      `The table did not allow ${personName(tale, player)} ${quoted(supportName(tale, player, support))}`,
    ),
  narrate(tale, { narrator: picked, text }, before) {
    // The conflict itself may have closed already, if nobody had dice to roll.
    const conflict = before.conflict!;
    const { successes, failures } = tallyOf(conflict);
    const narrator = partOf(before, picked ?? narratorsOf(before, conflict)[0]!)!;
    const how = conflict.magic ? 'won, as those who use Fae magic do' : WINS[conflict.element!];
    const tally = `${counted(successes, 'success', 'successes')} stood against ${counted(failures, 'failure')}`;
    return [
      outcome(tale, narrator, how, LOSSES[conflict.element!], text),
      noted('outcome', [narrator.player], `${tally}, and ${nameOf(tale, narrator.player)} narrated`),
    ];
  },
  recordConflict(tale, { winner, pools, text }, before) {
    const role = (before.conflict?.narrator === null && partOf(before, winner)) || { player: winner, npp: null };
    return [
      outcome(tale, role, 'met with resistance, and won', 'It came to a quarrel', text),
      ...pools.map(({ player }) => corrected(tale, player)),
    ];
  },
};
