<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { LedgerEntry } from '../../views/parts.ts';
  import Temper from '../parts/Temper.svelte';
  import Sealed from './Sealed.svelte';

  let { entry, most = 3, large = false }: { entry: LedgerEntry; most?: number; large?: boolean } = $props();
  const { id, name, trueName, called, callers } = $derived(entry);
</script>

<Sealed {id} {large} tone={called ? 'accent' : 'faint'}>
  <h3 class="one-line">{capitalised(name)}</h3>
  {#if trueName}
    <p class={['voice called one-line', { large }]}>{trueName}</p>
  {:else if !called}
    <p class="voice faint">{callers.length ? 'Not yet spoken' : 'Nobody knows its name'}</p>
  {/if}
  {#each callers.slice(0, most) as caller (caller.id)}
    <p class="row caller"><Name name={caller.name} colour={caller.colour} /> <Temper temper={caller.temper} /></p>
  {/each}
  {#if callers.length > most}<p class="faint">and {callers.length - most} more</p>{/if}
</Sealed>

<style>
  .called {
    color: var(--accent);
  }

  .large {
    font-size: 1.4em;
  }

  .caller {
    justify-content: space-between;
  }
</style>
