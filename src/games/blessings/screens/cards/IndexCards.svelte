<!-- @component Each side on a page of its own, in order for a printer that does both. -->
<script lang="ts">
  import Page from '../../../../renderer/ui/Page.svelte';
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { SheetsView } from '../../views/table.ts';
  import Back from './Back.svelte';
  import Face from './Face.svelte';
  import { cardsOf } from './fit.ts';
  import Front from './Front.svelte';
  import Rest from './Rest.svelte';

  let { view, only, date }: PrintProps<SheetsView> = $props();
  const cards = $derived(cardsOf(view, only));
</script>

<div>
  {#each cards as card (card.id)}
    <Page><Face><Front {card} /></Face></Page>
    <Page><Face><Back {card} {date} /></Face></Page>
  {/each}
  {#each cards.filter(({ rest }) => rest.length) as card (card.id)}<Page><Rest {card} /></Page>{/each}
</div>

<style>
  /* A frame that touched the page's edge would be clipped there, or run on to another card. */
  div {
    --face: calc(var(--paper-height) - 2 * var(--paper-margin) - 2px);
    padding-inline: 1px;
  }
</style>
