import type { SeatScreens } from '../../../renderer/ui/screens.ts';
import type { SeatView } from '../views/seat.ts';
import Seat from './seat/Seat.svelte';

export default { Seat } satisfies SeatScreens<SeatView>;
