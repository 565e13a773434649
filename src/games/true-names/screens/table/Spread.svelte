<!-- @component A few items as plates side by side, or more of them dealt into columns. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Few from '../../../../renderer/ui/Few.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import type { Art } from '../../views/stage.ts';
  import Plate from './Plate.svelte';

  interface Props {
    items: T[];
    /** It is told whether it has a plate to itself. */
    item: Snippet<[T, boolean]>;
    /** What is shown and said when there are no items. */
    art: Art;
    none: string;
  }

  let { items, item: entry, art, none }: Props = $props();
  const COLUMNS = 3;
  const large = $derived(items.length <= COLUMNS);
  const columns = $derived(items.slice(0, COLUMNS).map((_, at) => items.filter((_, index) => index % COLUMNS === at)));
</script>

<div class={['spread grow', { large }]}>
  {#each columns as column, index (index)}
    <Panel>
      {#if large}
        {@render entry(column[0]!, true)}
      {:else}
        <Few items={column} --few-gap="1em">
          {#snippet item(each)}{@render entry(each, false)}{/snippet}
        </Few>
      {/if}
    </Panel>
  {:else}
    <div class="stack empty">
      <Plate id={none} {art} --seal="16em" />
      <p class="voice">{none}</p>
    </div>
  {/each}
</div>

<style>
  .spread {
    --flex: 1 1 0;
    --panel-padding: 1em 1.2em;
    display: flex;
    justify-content: center;
    gap: 1em;
    margin-top: 0.5em;
  }

  .large {
    --flex: 0 1 22em;
    flex: 0 1 auto;
    margin-block: auto;
    font-size: 1.25em;
  }

  .empty {
    align-items: center;
    color: var(--accent);
  }
</style>
