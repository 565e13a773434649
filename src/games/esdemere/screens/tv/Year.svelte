<!-- @component The ten festivals beside the wheel, with what each has been called. -->
<script lang="ts">
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import { FESTIVALS } from '../../content/festivals.ts';
  import type { TableView } from '../../views/public.ts';
  import { PANES } from '../parts/icons.ts';
  import Wheel from '../parts/Wheel.svelte';
  import { paneOf } from '../parts/words.ts';

  let { view }: TableProps<TableView> = $props();
  const now = $derived(paneOf(view));
</script>

<div class="year grow">
  <Wheel episode={now} />
  <div class="stack grow">
    <h1>{view.year > 1 ? `Year ${view.year}` : 'A year'} in Esdemere</h1>
    <ol>
      {#each FESTIVALS as { name, season }, index (name)}
        {const { Icon, glass } = $derived(PANES[index]!)}
        <li class={['row', { faint: index >= now }]} aria-current={index + 1 === now ? 'step' : undefined}>
          <Icon size="2em" color={index < now ? glass : 'currentColor'} strokeWidth={1.5} />
          <div class="grow">
            <h2 class="one-line">{name}</h2>
            <p class="voice faint one-line">{view.titles[index] || season}</p>
          </div>
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  .year {
    --wheel: 37em;
    display: flex;
    align-items: center;
    gap: 3em;
  }

  h1 {
    color: var(--accent);
    font-size: 2.2em;
  }

  li {
    --gap: 0.9em;
    padding: 0.2em 0.8em;
    border-radius: 0.9em 0.2em;
  }

  h2 {
    font-size: 1.25em;
  }

  [aria-current] {
    outline: 0.1em solid var(--accent);
    background: var(--card);
  }
</style>
