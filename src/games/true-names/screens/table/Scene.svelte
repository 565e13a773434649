<!-- @component The tale at rest: where it stands, the names that are known and the curses that bind. -->
<script lang="ts">
  import Few from '../../../../renderer/ui/Few.svelte';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import type { TableView } from '../../views/table.ts';
  import CurseLine from './CurseLine.svelte';
  import NameLine from './NameLine.svelte';
  import { inGrimoire } from './names.ts';
  import Plate from './Plate.svelte';

  let { view }: { view: TableView } = $props();
  const { step, scene, curses } = $derived(view);
  const names = $derived(inGrimoire(view));
  const saying = $derived(
    step === 'gathering'
      ? 'Who are you? How much anger do you let into your heart, and what would you kill over?'
      : 'Everything has a name, and every wrong has its curse.',
  );
</script>

<div class="scene grow">
  {#if names.length}
    <Panel title="True names">
      <Few items={names} --few-gap="0.6em">
        {#snippet item(entry)}<NameLine {entry} />{/snippet}
      </Few>
    </Panel>
  {/if}

  <div class="tale">
    <Plate id={scene?.title ?? step} --seal={scene?.latest ? '8em' : view.company.length ? '13em' : '22em'} />
    {#if scene?.setting || !scene?.latest}
      <p class="voice clamp setting" style:--lines={scene?.latest ? 3 : 4}>{scene?.setting || saying}</p>
    {/if}
    {#if scene?.latest}
      <Flourish />
      <p class="clamp latest">{scene.latest}</p>
    {/if}
  </div>

  {#if curses.length}
    <Panel title="Curses">
      <Few items={curses.toReversed()} --few-gap="0.6em">
        {#snippet item(curse)}<CurseLine {curse} />{/snippet}
      </Few>
    </Panel>
  {/if}
</div>

<style>
  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) / 20em minmax(0, 1fr) 20em;
    align-items: center;
    gap: 1.6em;
  }

  .scene :global(.panel) {
    max-height: 100%;
  }

  .tale {
    display: flex;
    grid-column: 2;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    min-width: 0;
    color: var(--accent);
    text-align: center;
    text-wrap: balance;
  }

  p {
    max-width: 100%;
    color: var(--ink);
  }

  .setting {
    font-size: 1.5em;
    line-height: 1.3;
  }

  .latest {
    --lines: 3;
    font-size: 1.25em;
  }
</style>
