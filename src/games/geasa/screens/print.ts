import type { PrintScreens } from '../../../renderer/ui/screens.ts';
import type { TableView } from '../views/table.ts';
import BlankSheets from './print/BlankSheets.svelte';
import GeisCards from './print/GeisCards.svelte';
import NppCards from './print/NppCards.svelte';
import Sheets from './print/Sheets.svelte';

export default {
  sheets: { label: 'Character sheets', perPlayer: true, Pages: Sheets },
  blank: { label: 'A blank sheet', Pages: BlankSheets },
  geasa: { label: 'Geis cards', perPlayer: true, Pages: GeisCards },
  npps: { label: 'NPP cards', perPlayer: true, Pages: NppCards },
} satisfies PrintScreens<TableView>;
