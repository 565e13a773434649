<!-- @component What Power buys, with the emblem of each Fae that can afford it. -->
<script lang="ts">
  import Emblem from '../../../../renderer/ui/Emblem.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import { PRICES } from '../../content/terms.ts';
  import type { TableView } from '../../views/table.ts';

  let { view }: { view: TableView } = $props();
</script>

<Panel title="What Power buys" --flex="none">
  <ol>
    {#each PRICES as label, index (label)}
      {const able = $derived(view.players.filter(({ powerDice }) => powerDice.length > index))}
      <li class={['row', { faint: !able.length }]}>
        <b class="display">{index + 1}</b>
        <span class="grow one-line">{label}</span>
        {#each able as { id, colour } (id)}<Emblem {colour} />{/each}
      </li>
    {/each}
  </ol>
</Panel>

<style>
  li {
    --gap: 0.15em;
  }

  b {
    width: 1em;
    color: var(--accent);
  }
</style>
