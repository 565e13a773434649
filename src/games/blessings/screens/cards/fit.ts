import { shortened } from '../../../../engine/words.ts';
import type { SheetsView } from '../../views/table.ts';

/** The characters that a card has room for, and its lines for spells. */
const ROOM = { name: 20, player: 16, guise: 38, curse: 24, moral: 90, about: 130, spell: 95 };
const SPELLS = 3;

type Sheet = SheetsView['sheets'][number];

export interface Card extends Omit<Sheet, 'spells'> {
  moral: string;
  spells: string[];
  /** Whatever was shortened or left off, in full. */
  rest: { label: string; text: string }[];
}

/**
 * A card that ran on to a third side would put every later front on the back of another. So long words are shortened
 * on it, and are printed whole after the last card.
 */
export function cardsOf({ moral, sheets }: SheetsView, only: string | null): Card[] {
  return sheets
    .filter(({ id }) => only === null || id === only)
    .map((sheet) => {
      const rest: Card['rest'] = [];
      const fit = (label: keyof typeof ROOM, text: string, room = ROOM[label]): string => {
        const flat = text.replace(/\s+/g, ' ');
        const short = shortened(flat, /[\u2e80-\ud7ff]/.test(flat) ? room >> 1 : room);
        if (short !== flat) rest.push({ label, text });
        return short;
      };
      const spells = sheet.spells.map(({ title, facts }) => `${title}: ${facts.join('; ')}`);
      const card = {
        ...sheet,
        name: fit('name', sheet.name),
        player: fit('player', sheet.player),
        guise: fit('guise', sheet.guise),
        curse: fit('curse', sheet.curse),
        moral: fit('moral', moral),
        about: fit('about', sheet.about),
        spells: spells.slice(0, SPELLS).map((spell) => fit('spell', spell)),
      };
      return { ...card, rest: [...rest, ...spells.slice(SPELLS).map((text) => ({ label: 'spell', text }))] };
    });
}
