<script lang="ts">
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import CurseLine from './CurseLine.svelte';
  import Heading from './Heading.svelte';
  import Spread from './Spread.svelte';

  let { view }: TableProps<TableView> = $props();
</script>

<Heading over="What lies on whom, and until when" title="The curses" clock={view.clock} />
<Spread items={view.curses.toReversed()} art="dead" none="No curse lies on anyone.">
  {#snippet item(curse, large)}<CurseLine {curse} {large} full />{/snippet}
</Spread>
