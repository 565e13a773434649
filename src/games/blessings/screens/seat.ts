import type { SeatScreens } from '../../../renderer/ui/screens.ts';
import type { SeatView } from '../views/table.ts';
import Seat from './Seat.svelte';

export default { Seat } satisfies SeatScreens<SeatView>;
