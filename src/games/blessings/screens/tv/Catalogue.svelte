<!-- @component The fifteen blessings, with the emblems of those who have each. -->
<script lang="ts">
  import Emblem from '../../../../renderer/ui/Emblem.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import { BLESSINGS, GOOD_FOR, KIND_NAMES, KIND_PLACES, KINDS } from '../../content/blessings.ts';
  import type { TableView } from '../../views/table.ts';
  import Glyph from '../parts/Glyph.svelte';

  let { view }: { view: TableView } = $props();
</script>

<div class="catalogue grow">
  {#each KINDS as kind (kind)}
    <Panel title="{KIND_NAMES[kind]} · {KIND_PLACES[kind]}">
      <ul>
        {#each BLESSINGS[kind] as blessing (blessing)}
          <li class="row">
            <span class="sign"><Glyph of={blessing} /></span>
            <div class="grow">
              <p class="row" style:--gap="0.2em">
                <b class="display">{blessing}</b>
                {#each view.fairies.filter((fairy) => fairy.blessings[kind].includes(blessing)) as { id, colour } (id)}
                  <Emblem {colour} />
                {/each}
              </p>
              <p class="faint one-line">{GOOD_FOR[blessing]}</p>
            </div>
          </li>
        {/each}
      </ul>
    </Panel>
  {/each}
  <p class="voice">Take two of Body, one of Mind and two of Magic, or else one, two and one.</p>
</div>

<style>
  .catalogue {
    display: grid;
    grid-template: minmax(0, 1fr) auto / repeat(3, minmax(0, 1fr));
    gap: 0.5em 0.8em;
  }

  ul {
    display: grid;
    flex: 1;
    min-height: 0;
  }

  li {
    gap: 0.7em;
    line-height: 1.2;
  }

  .sign {
    display: grid;
    padding: 0.22em;
    border: max(1px, 0.03em) solid color-mix(in srgb, var(--accent) 50%, transparent);
    border-radius: 50%;
    font-size: 1.6em;
  }

  b {
    margin-inline-end: 0.2em;
    font-size: 1.3em;
    white-space: nowrap;
  }

  .voice {
    grid-column: 1 / -1;
    font-size: 1.3em;
    text-align: center;
  }
</style>
