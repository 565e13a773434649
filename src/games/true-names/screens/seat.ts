import type { SeatScreens } from '../../../renderer/ui/screens.ts';
import type { Sheet } from '../views/sheets.ts';
import Seat from './Seat.svelte';

export default { Seat } satisfies SeatScreens<Sheet | null>;
