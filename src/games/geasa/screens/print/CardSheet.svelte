<!-- @component Cards to cut out, two across, topped up with blank ones. A long card gets the page's whole width. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Page from '../../../../renderer/ui/Page.svelte';

  interface Props {
    title: string;
    aside: string;
    items: T[];
    lengthOf(item: T): number;
    card: Snippet<[T | undefined]>;
  }

  let { title, aside, items, lengthOf, card }: Props = $props();
  const A_PAGE = 8;
  const LONG = 400;
  const short = $derived(items.filter((item) => lengthOf(item) <= LONG));
  const count = $derived(Math.max(A_PAGE, short.length + (short.length % 2)));
</script>

<Page {title} {aside}>
  <div class="cards">
    {#each { length: count }, index (index)}<section>{@render card(short[index])}</section>{/each}
  </div>
  {#each items.filter((item) => lengthOf(item) > LONG) as item, index (index)}
    <section>{@render card(item)}</section>
  {/each}
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  section {
    min-height: 54mm;
    padding: 4mm 5mm;
    border: 0.5pt dashed #555;
  }

  .cards section {
    break-inside: avoid;
  }

  section :global(h2) {
    margin-bottom: 0.2em;
    font-size: 1.3em;
  }
</style>
