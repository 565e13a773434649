<!-- @component The roll in hand: its dice and their working, and then whatever is to be chosen or has come of it. -->
<script lang="ts">
  import { capitalised, listed, shortened } from '../../../../engine/words.ts';
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import type { RollView } from '../../views/roll.ts';
  import type { SpellView } from '../../views/spells.ts';
  import Thrown from '../parts/Thrown.svelte';
  import Outcome from './Outcome.svelte';

  let { roll, spell, hints }: { roll: RollView; spell: SpellView | undefined; hints: boolean } = $props();
  const { name, deed, colour, dice, helps, failed } = $derived(roll);
  const keep = $derived(roll.keep ?? roll.choices[0]);
  // One row of large dice, then more rows of smaller ones in the same room.
  const size = $derived(dice.length <= 8 ? Math.min(3.6, 18 / dice.length) : Math.min(2, 7.4 / Math.sqrt(dice.length)));
</script>

{#snippet figure(value: number, label: string, tone?: string)}
  <p class="figure"><b class={['display', tone]}>{value}</b><span class="label">{label}</span></p>
{/snippet}

<div class="roll">
  <Panel {colour}>
    <h2 class="one-line">
      <bdi style:color={colourOf(colour)}>{shortened(name, 24)}</bdi> <span class="voice">{deed}</span>
    </h2>
    {#if helps.length}<p class="helps faint one-line">{capitalised(`with ${listed(helps)}`)}</p>{/if}
    <div class="working">
      {@render figure(roll.difficulty, 'Needs')}
      {@render figure(keep?.effort ?? roll.total, 'Effort', failed ? 'bad' : 'good')}
      <div class="dice" style:--die="{size}em">
        <Thrown kept={keep?.kept ?? dice} spare={keep?.spare} {colour} />
      </div>
      {#if keep}{@render figure(keep.effect, 'Effect')}{/if}
    </div>
    <Outcome {roll} {spell} {hints} />
  </Panel>
</div>

<style>
  .roll {
    --panel-gap: 0.25em;
    display: flex;
    flex-direction: column;
    width: min(100%, 44em);
    min-height: 0;
    text-align: center;
  }

  h2 {
    flex: none;
    font-size: 1.5em;
    line-height: 1.3;
  }

  .helps {
    flex: none;
  }

  .working {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.7em;
    padding-bottom: 0.3em;
  }

  .figure {
    display: grid;
    flex: none;
  }

  .figure + .figure {
    padding-inline-start: 0.7em;
    border-inline-start: max(1px, 0.05em) solid var(--line);
  }

  b {
    font-size: 4em;
    line-height: 1;
  }

  .dice {
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
  }
</style>
