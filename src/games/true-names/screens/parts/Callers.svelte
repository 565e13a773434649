<!-- @component Those who know a name, each with the thing's temper towards them. -->
<script lang="ts">
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { LedgerEntry } from '../../views/parts.ts';
  import Temper from './Temper.svelte';

  let { callers }: { callers: LedgerEntry['callers'] } = $props();
</script>

<ul class="row wrap" style:--gap="0 1em">
  {#each callers as { id, name, colour, temper } (id)}
    <li class="row" style:--gap="0.35em"><Name {name} {colour} /> <Temper {temper} /></li>
  {:else}
    <li class="faint">Nobody knows it</li>
  {/each}
</ul>
