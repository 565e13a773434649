import type { PrintScreens } from '../../../renderer/ui/screens.ts';
import type { SheetsView } from '../views/sheets.ts';
import Grimoire from './print/Grimoire.svelte';
import Sheets from './print/Sheets.svelte';

export default {
  sheets: { label: 'Character sheets', perPlayer: true, Pages: Sheets },
  grimoire: { label: 'The GM’s grimoire, with every true name', Pages: Grimoire },
} satisfies PrintScreens<SheetsView>;
