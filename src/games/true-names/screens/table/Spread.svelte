<!-- @component A list dealt into columns like an open book, drawn larger while it is short. -->
<script lang="ts" generics="T">
  import type { ComponentProps, Snippet } from 'svelte';
  import Few from '../../../../renderer/ui/Few.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Plate from './Plate.svelte';

  interface Props {
    items: T[];
    item: Snippet<[T]>;
    art: ComponentProps<typeof Plate>['art'];
    /** What is said when there are no items. */
    none: string;
  }

  let { items, item, art, none }: Props = $props();
  const short = $derived(items.length <= 6);
  const count = $derived(Math.min(items.length, short ? 2 : 3));
  const columns = $derived(Array.from({ length: count }, (_, at) => items.filter((_, index) => index % count === at)));
</script>

<div class={['spread grow', { short }]}>
  {#each columns as column, index (index)}
    <Panel><Few items={column} {item} --few-gap="1em" /></Panel>
  {/each}
  {#if count < 2}
    <div class="stack grow plate">
      <Plate id={none} {art} --seal="16em" />
      {#if !count}<p class="voice">{none}</p>{/if}
    </div>
  {/if}
</div>

<style>
  .spread {
    --flex: 1 1 0;
    --panel-padding: 1em 1.2em;
    display: flex;
    gap: 1em;
    margin-top: 1em;
  }

  .short {
    --seal: 5em;
    font-size: 1.3em;
  }

  .plate {
    align-items: center;
    justify-content: center;
    color: var(--accent);
  }
</style>
