import type { PrintScreens } from '../../../renderer/ui/screens.ts';
import type { SheetsView } from '../views/public.ts';
import Blank from './paper/Blank.svelte';
import Calendar from './paper/Calendar.svelte';
import Sheets from './paper/Sheets.svelte';

export default {
  sheets: { label: 'Character sheets', perPlayer: true, Pages: Sheets },
  blank: { label: 'A blank sheet', Pages: Blank },
  calendar: { label: 'Calendar of the year', Pages: Calendar },
} satisfies PrintScreens<SheetsView>;
