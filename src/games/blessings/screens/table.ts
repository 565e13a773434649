import type { TableScreens } from '../../../renderer/ui/screens.ts';
import type { TableView } from '../views/table.ts';
import Catalogue from './tv/Catalogue.svelte';
import Magics from './tv/Magics.svelte';
import Table from './tv/Table.svelte';

export default {
  accent: '#bfe3a0',
  Table,
  extras: {
    catalogue: { label: 'The fifteen blessings', Screen: Catalogue },
    magics: { label: 'The five magics', Screen: Magics },
  },
} satisfies TableScreens<TableView>;
