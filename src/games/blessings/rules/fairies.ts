import type { Changes, Checks } from '../../../engine/chart.ts';
import { amend } from '../../../engine/things.ts';
import type { Move } from '../actions.ts';
import { KINDS, MOST_FAIRIES, SPREADS, type Blessing } from '../content/blessings.ts';
import type { Tale } from '../state.ts';
import { fairyOf, NO_FAIRY, ofKind, whyRepeated, whyTaken } from './find.ts';

function whyNotSpread(blessings: Blessing[]): string | false {
  const fits = SPREADS.some((spread) => KINDS.every((kind) => ofKind(blessings, kind).length === spread[kind]));
  return !fits && 'A fairy has 2 Body, 1 Mind and 2 Magic blessings, or else 1 Body, 2 Mind and 1 Magic.';
}

const exists = (tale: Tale, { fairy }: { fairy: string }): string | false => !fairyOf(tale, fairy) && NO_FAIRY;

export const fairyChecks: Checks<Tale, Move> = {
  addFairy: (tale, { fairy }) =>
    tale.fairies.length >= MOST_FAIRIES
      ? `The table seats ${MOST_FAIRIES} fairies. One must leave before another joins.`
      : whyTaken(tale, fairy),
  setBlessings: (tale, move) => exists(tale, move) || whyRepeated(move.blessings) || whyNotSpread(move.blessings),
  describeFairy: exists,
  removeFairy: exists,
  correctLuck: exists,
};

export const fairyChanges: Changes<Tale, Move> = {
  addFairy(tale, { fairy, player }) {
    let colour = 0;
    while (tale.fairies.some((other) => other.colour === colour)) colour++;
    const words = { name: '', guise: '', curse: '', about: '', described: false };
    tale.fairies.push({ id: fairy, player, colour, ...words, blessings: [], fortune: 0, misfortune: 0 });
  },
  setBlessings(tale, { fairy, blessings }) {
    fairyOf(tale, fairy)!.blessings = KINDS.flatMap((kind) => ofKind(blessings, kind));
  },
  describeFairy(tale, { fairy, player, name, guise, curse, about }) {
    amend(fairyOf(tale, fairy)!, { player, name, guise, curse, about, described: true });
  },
  removeFairy(tale, { fairy }) {
    tale.fairies = tale.fairies.filter(({ id }) => id !== fairy);
    tale.spells = tale.spells.filter(
      (spell) => spell.caster !== fairy && !(spell.magic === 'Enchant' && spell.target.id === fairy),
    );
    for (const spell of tale.spells) {
      if (spell.magic === 'Glamer') spell.seenBy = spell.seenBy.filter((id) => id !== fairy);
    }
  },
  correctLuck(tale, { fairy, fortune, misfortune }) {
    amend(fairyOf(tale, fairy)!, { fortune, misfortune });
  },
};
