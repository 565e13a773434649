<!-- @component Three fairies to a page, each a strip to cut out and fold into a card. -->
<script lang="ts">
  import Page from '../../../../renderer/ui/Page.svelte';
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { SheetsView } from '../../views/table.ts';
  import Back from './Back.svelte';
  import Face from './Face.svelte';
  import { cardsOf } from './fit.ts';
  import Front from './Front.svelte';
  import Rest from './Rest.svelte';

  const TO_A_PAGE = 3;

  let { view, only, campaign, date }: PrintProps<SheetsView> = $props();
  const cards = $derived(cardsOf(view, only));
  const continued = $derived(cards.filter(({ rest }) => rest.length));
</script>

{#each { length: Math.ceil(cards.length / TO_A_PAGE) }, page (page)}
  <Page>
    <p class="faint"><bdi>{campaign}</bdi>. Cut along the dashes, and fold along the dots.</p>
    {#each cards.slice(page * TO_A_PAGE, (page + 1) * TO_A_PAGE) as card (card.id)}
      <div class="strip">
        <div class="side"><Face><Front {card} /></Face></div>
        <div class="side"><Face><Back {card} {date} /></Face></div>
      </div>
    {/each}
  </Page>
{/each}
{#if continued.length}
  <Page title={campaign} aside={date}>
    {#each continued as card (card.id)}<Rest {card} />{/each}
  </Page>
{/if}

<style>
  p {
    padding-bottom: 0.2em;
    border-bottom: 0.5pt dashed #444;
    font-size: 8pt;
  }

  .strip {
    --face: 2.8in;
    display: grid;
    grid-template-columns: 1fr 1fr;
    border: 0.5pt dashed #444;
    border-top: none;
    break-inside: avoid;
  }

  .side {
    display: grid;
    padding: 0.09in;
  }

  .side + .side {
    border-left: 1pt dotted #888;
  }
</style>
