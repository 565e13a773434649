<!-- @component What effect buys in each of the five magics. -->
<script lang="ts">
  import Emblem from '../../../../renderer/ui/Emblem.svelte';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import { BLESSINGS, GOOD_FOR } from '../../content/blessings.ts';
  import { MENUS } from '../../content/magics.ts';
  import type { TableView } from '../../views/table.ts';
  import Glyph from '../parts/Glyph.svelte';

  let { view }: { view: TableView } = $props();
</script>

<div class="stack grow">
  <h1>The five magics</h1>
  <Flourish />
  <div class="magics grow">
    {#each BLESSINGS.magic as magic (magic)}
      {const { difficulty, columns, spare } = $derived(MENUS[magic])}
      {const casters = $derived(view.fairies.filter((fairy) => fairy.blessings.magic.includes(magic)))}
      <Panel>
        <p class="sign"><Glyph of={magic} /></p>
        <h2>{magic}</h2>
        <p class="faint">{GOOD_FOR[magic]}</p>
        <p class="label">Difficulty</p>
        <p>{difficulty}</p>
        <ol>
          {#each columns as { name, gives }, index (name)}
            <li>
              <b class="level display">{index + 1}</b> <b>{name}</b>
              <span class="faint">{gives || 'under your charm'}</span>
            </li>
          {/each}
        </ol>
        <p class="spare voice">{spare}</p>
        <p class="casters row">
          {#each casters as { id, name, colour } (id)}
            {#if casters.length > 2}<Emblem {colour} />{:else}<Name {name} {colour} />{/if}
          {/each}
        </p>
      </Panel>
    {/each}
  </div>
</div>

<style>
  .stack {
    text-align: center;
  }

  h1 {
    font-size: 2.3em;
  }

  .magics {
    --panel-gap: 0.1em;
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(5, minmax(0, 1fr));
    gap: 0.7em;
  }

  .sign {
    font-size: 3em;
  }

  h2 {
    font-size: 1.7em;
  }

  .label {
    margin-top: 0.5em;
  }

  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    margin-block: 0.5em;
    text-align: start;
  }

  li {
    display: grid;
    grid-template-columns: 2em 1fr;
    align-content: center;
    align-items: center;
    border-top: max(1px, 0.05em) solid var(--line);
  }

  .level {
    grid-row: span 2;
    color: var(--accent);
    font-size: 1.8em;
  }

  .spare,
  .casters {
    height: 2.7em;
  }

  .casters {
    justify-content: center;
  }
</style>
