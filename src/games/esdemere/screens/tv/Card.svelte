<!-- @component A character on the TV, with as much of their sheet as there is room for. -->
<script lang="ts">
  import { counted } from '../../../../engine/words.ts';
  import Few from '../../../../renderer/ui/Few.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import type { Step } from '../../state.ts';
  import type { Sheet } from '../../views/sheet.ts';
  import Goal from '../parts/Goal.svelte';
  import Held from '../parts/Held.svelte';
  import Rated from '../parts/Rated.svelte';
  import Stats from '../parts/Stats.svelte';

  let { sheet, step, room }: { sheet: Sheet; step: Step; room: 'ample' | 'wide' | 'narrow' | 'tight' } = $props();

  const halved = $derived(room === 'ample' || room === 'wide');
  const [first, second] = $derived.by(() => {
    const held = sheet.positive || sheet.negative ? (['held'] as const) : [];
    if (step === 'reckoning') return [[], [...sheet.goals, ...sheet.damage]];
    return [sheet.goals, [...held, ...sheet.damage, ...sheet.facts]];
  });
  const lines = $derived(halved ? first : [...first, ...second]);
</script>

{#snippet line(item: (typeof lines)[number])}
  {#if item === 'held'}
    <Held of={sheet} lead="Holds" />
  {:else if 'text' in item}
    <Goal goal={item} short />
  {:else}
    <Rated fact={item} short />
  {/if}
{/snippet}

{#snippet who()}
  <div class="row who">
    {#if room !== 'tight'}<Portrait id={sheet.id} colour={sheet.colour} />{/if}
    <div class="grow">
      <h3><Name name={sheet.name} colour={sheet.colour} bare={room !== 'tight'} /></h3>
      {#if room !== 'tight' && sheet.player !== sheet.name}<p class="faint one-line">{sheet.player}</p>{/if}
    </div>
  </div>
  {#if step === 'reckoning'}
    <p class="faint one-line fixed">{counted(sheet.won, 'conflict')} won, {sheet.lost} lost</p>
  {:else}
    <Stats stats={sheet.stats} />
  {/if}
  <Few items={lines} item={line} />
{/snippet}

<div class={['plate', room]}>
  <Panel colour={sheet.colour}>
    {#if halved}
      <div class="halves">
        <div class="half">{@render who()}</div>
        <div class="half">
          {#if sheet.description && room === 'ample' && step !== 'reckoning'}<p class="voice faint clamp">
              {sheet.description}
            </p>{/if}
          <Few items={second} item={line} />
          {#if step === 'making' && sheet.unspent}
            <p class="faint fixed">{counted(sheet.unspent, 'point')} to put into facts</p>
          {/if}
        </div>
      </div>
    {:else}
      {@render who()}
    {/if}
  </Panel>
</div>

<style>
  .plate {
    --few-gap: 0.1em;
    --flex: 1;
    --portrait: 3em;
    display: flex;
    min-height: 0;
  }

  .tight {
    --lines: 1;
    --panel-gap: 0;
    --few-gap: 0;
    --panel-padding: 0.35em 0.8em;
  }

  .who,
  .fixed {
    flex: none;
  }

  h3 {
    font-size: 1.35em;
  }

  .wide {
    --few-gap: 0;
    --panel-padding: 0.5em 1em;
  }

  .ample {
    --portrait: 3.8em;
    --panel-padding: 0.9em 1.1em;
  }

  .ample h3 {
    font-size: 1.6em;
  }

  .halves {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 1.4em;
    min-height: 0;
  }

  .half {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    min-height: 0;
  }
</style>
