<script lang="ts">
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Heading from './Heading.svelte';
  import NameLine from './NameLine.svelte';
  import { inGrimoire } from './names.ts';
  import Spread from './Spread.svelte';

  let { view }: TableProps<TableView> = $props();
</script>

<Heading over="Who knows which name" title="The grimoire" clock={view.clock} />
<Spread items={inGrimoire(view)} art="sigil" none="No name has been learned yet.">
  {#snippet item(entry, large)}<NameLine {entry} {large} most={large ? 4 : 8} />{/snippet}
</Spread>
