import type { TableScreens } from '../../../renderer/ui/screens.ts';
import type { TableView } from '../views/table.ts';
import Curses from './table/Curses.svelte';
import Grimoire from './table/Grimoire.svelte';
import Table from './table/Table.svelte';

export default {
  accent: '#f0b27a',
  Table,
  extras: {
    ledger: { label: 'The grimoire of names', Screen: Grimoire },
    curses: { label: 'The curses', Screen: Curses },
  },
} satisfies TableScreens<TableView>;
