<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { LedgerEntry } from '../../views/parts.ts';
  import Seal from '../parts/Seal.svelte';
  import Temper from '../parts/Temper.svelte';

  let { entry, most = 3 }: { entry: LedgerEntry; most?: number } = $props();
  const { id, name, trueName, called, callers } = $derived(entry);
</script>

<div class="row entry" style:--gap="0.7em">
  <span class={called ? 'called' : 'faint'}><Seal {id} small /></span>
  <div class="grow">
    <h3 class="one-line">{capitalised(name)}</h3>
    {#if trueName}
      <p class="voice called one-line">{trueName}</p>
    {:else if !called}
      <p class="voice faint">{callers.length ? 'Not yet spoken' : 'Nobody knows its name'}</p>
    {/if}
    {#each callers.slice(0, most) as caller (caller.id)}
      <p class="row caller"><Name name={caller.name} colour={caller.colour} /> <Temper temper={caller.temper} /></p>
    {/each}
    {#if callers.length > most}<p class="faint">and {callers.length - most} more</p>{/if}
  </div>
</div>

<style>
  .entry {
    align-items: start;
  }

  h3 {
    font-size: 1.15em;
  }

  .called {
    color: var(--accent);
  }

  .caller {
    justify-content: space-between;
  }
</style>
