import type { SeatScreens } from '../../../renderer/ui/screens.ts';
import type { SeatView } from '../views/public.ts';
import Seat from './Seat.svelte';

export default { Seat } satisfies SeatScreens<SeatView>;
