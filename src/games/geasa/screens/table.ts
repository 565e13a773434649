import type { TableScreens } from '../../../renderer/ui/screens.ts';
import type { TableView } from '../views/table.ts';
import Table from './tv/Table.svelte';
import WebScreen from './tv/WebScreen.svelte';

export default {
  accent: '#e9c578',
  Table,
  extras: { web: { label: 'The web', Screen: WebScreen } },
} satisfies TableScreens<TableView>;
