<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { counted } from '../../../../engine/words.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { Sheet } from '../../views/sheet.ts';
  import Goal from '../parts/Goal.svelte';
  import Held from '../parts/Held.svelte';
  import Rated from '../parts/Rated.svelte';
  import Stats from '../parts/Stats.svelte';

  let { sheet, change }: { sheet: Sheet; change(): void } = $props();
</script>

<article class="card stack" style:--gap="0.15em" aria-label={sheet.name}>
  <div class="row">
    <h3><Name name={sheet.name} colour={sheet.colour} /></h3>
    <span class="faint grow one-line">{sheet.player === sheet.name ? '' : sheet.player}</span>
    <button class="quiet" aria-label="Change {sheet.name}" onclick={change}><Pencil size="1em" /></button>
  </div>
  <Stats stats={sheet.stats} />
  {#each sheet.goals as goal (goal.id)}<Goal {goal} />{/each}
  <div class="row wrap" style:--gap="0 0.8em">
    {#each [...sheet.facts, ...sheet.damage] as fact (fact.id)}<Rated {fact} />{/each}
  </div>
  <Held of={sheet} lead="Holds" />
  {#if sheet.unspent}<p class="faint">{counted(sheet.unspent, 'starting point')} to place</p>{/if}
</article>

<style>
  h3 {
    min-width: 0;
  }
</style>
