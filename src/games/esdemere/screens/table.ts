import type { TableScreens } from '../../../renderer/ui/screens.ts';
import type { TableView } from '../views/public.ts';
import Table from './tv/Table.svelte';
import Year from './tv/Year.svelte';

export default {
  accent: '#9fe0e6',
  Table,
  extras: { year: { label: 'The year so far', Screen: Year } },
} satisfies TableScreens<TableView>;
