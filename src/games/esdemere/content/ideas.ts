import type { Kind, Term } from './terms.ts';

const list = (words: string): string[] => words.trim().split(/\s*[|\n]\s*/);

export const NAMES = list(`
  Isaude Verrin | Tomas Quill | Marisol Dray | Benedek Ash | Oriane Salt | Casimir Lowe | Perpetua Finch
  Lucan Marsh | Ysolde Carrow | Anselm Pike | Dorotea Vane | Florian Reed | Sabine Orlo | Matthias Crane`);

export const OPPONENTS = list(`
  A harbour guard | A customs clerk | A hired blade | A dowager in grey | A caravan master | A jealous poet
  A moneylender | A canon of the basilica | A masked stranger | A river pilot | The Prince’s steward`);

export const FACTS: Record<Kind, string[]> = {
  skill: list(`
    Swordplay | Ciphers | Glassblowing | Dancing | Harbour law | A straight face | Climbing | Poisons and cures
    Haggling | Verse | Piloting | Strong as a stevedore`),
  equipment: list(`
    A glass dagger | A swift skiff | A borrowed title | A ring of keys | A loyal footman | A ball gown
    A book of debts | A mountain pony | Rooms over a wine shop | A letter of credit`),
  relationship: list(`
    Loves a rival’s heir | Sworn to the harbour watch | Hates moneylenders | A sister in the basilica
    Owes a smuggler | An old fencing master | Friend to the shepherds | A feud with a merchant house`),
};

export const GOALS = list(`
  Win back the family’s ship | Marry for love | Be named the finest blade in the city | Ruin a merchant house
  Clear a father’s name | Gain a seat on the Prince’s council | Find who sent the letters | Get out of debt`);

export const HURTS: Record<Term, string[]> = {
  short: list('A twisted ankle | Soaked to the skin | Flustered | Far too much wine | A bloody nose | Laughed at'),
  long: list('A stiff sword arm | The talk of the town | In debt | Watched by the guard | A broken heart'),
  permanent: list('A scar on the cheek | A limp | A name for cheating | An enemy for life | Afraid of deep water'),
};
