<script lang="ts">
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import { geasaIn } from '../lookup.ts';
  import Sigil from '../parts/Sigil.svelte';
  import Answer from './Answer.svelte';
  import Boxes from './Boxes.svelte';
  import CardSheet from './CardSheet.svelte';

  let { view, only, campaign, date }: PrintProps<TableView> = $props();
  const geasa = $derived(geasaIn(view).filter(({ person }) => only === null || person === only));
</script>

<CardSheet title="Geasa" aside="{campaign} · {date}" items={geasa} lengthOf={({ sentence }) => sentence.length}>
  {#snippet card(geis)}
    <h2 class="row"><Sigil of="fae" /><span>A Geis on <bdi>{geis?.personName}</bdi></span></h2>
    {#if geis}
      <p class="faint">Laid by <bdi>{geis.faeName}</bdi></p>
      <p class="voice words" dir="auto">{geis.sentence}</p>
      {#if geis.unfinished}<Answer label="until" />{/if}
    {:else}
      {#each ['You must / can’t', 'when', 'or else', 'until'] as label (label)}<Answer {label} />{/each}
    {/if}
    <p class="row state"><Boxes value={geis?.broken ? 0 : 1} most={1} /> Broken <Boxes value={1} most={1} /> Lifted</p>
  {/snippet}
</CardSheet>

<style>
  .words {
    margin-top: 0.4em;
    font-size: 1.1em;
  }

  .state {
    margin-top: 0.8em;
  }
</style>
