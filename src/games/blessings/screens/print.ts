import type { PrintScreens } from '../../../renderer/ui/screens.ts';
import type { SheetsView } from '../views/table.ts';
import IndexCards from './cards/IndexCards.svelte';
import Sheets from './cards/Sheets.svelte';

export default {
  sheets: { label: 'Cards, three to a page', perPlayer: true, Pages: Sheets },
  cards: { label: 'Index cards, front and back', perPlayer: true, size: '5in 3in', Pages: IndexCards },
} satisfies PrintScreens<SheetsView>;
