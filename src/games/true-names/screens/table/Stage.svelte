<!-- @component The moment in hand: its picture, its dice and outcome, and the working behind it. -->
<script lang="ts">
  import { countedDice } from '../../../../engine/words.ts';
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import Few from '../../../../renderer/ui/Few.svelte';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import Odds from '../../../../renderer/ui/Odds.svelte';
  import type { Stage } from '../../views/stage.ts';
  import Plate from './Plate.svelte';
  import Working from './Working.svelte';

  let { stage }: { stage: Stage } = $props();
  const { kind, art, subject, colour, trueName, words, working, owed, reckoning, faces, outcome } = $derived(stage);
  const spoken = $derived(kind === 'calling' || kind === 'cursing');
  const failed = $derived(outcome?.good === false);
  const dice = $derived(
    outcome
      ? stage.dice.map(({ face, counts }) => ({ face, colour, verdict: counts ? null : ('idle' as const) }))
      : Array.from({ length: owed }, () => ({ colour, empty: true })),
  );
</script>

<div class="stage grow">
  <figure style:color={failed ? 'var(--bad)' : colourOf(kind === 'provocation' ? 6 : null)}>
    <Plate id={subject} {art} broken={failed} --seal={trueName ? '18em' : '20em'} />
    {#if trueName}<figcaption class={['voice clamp', { long: trueName.length > 14 }]}>{trueName}</figcaption>{/if}
  </figure>

  <div class="middle">
    {#if words}<p class="voice clamp words">{spoken ? `“${words}”` : words}</p>{/if}
    {#if dice.length}<DiceRow {dice} --die="{dice.length > 7 ? 2.6 : dice.length > 1 ? 3.5 : 5}em" />{/if}
    {#if outcome}
      <div>
        {#if reckoning}<p class="display reckoning">{reckoning}</p>{/if}
        <h2 class={['clamp', failed ? 'bad' : 'verdict']}>{outcome.title}</h2>
      </div>
      <!-- A second row of dice needs its room. -->
      {#if dice.length <= 10}<Flourish />{/if}
      <Few items={outcome.sentences}>
        {#snippet item(sentence)}<p class="clamp told">{sentence}</p>{/snippet}
      </Few>
    {:else if working}
      <div>
        <h2 class="count">{countedDice(owed)}</h2>
        <p class="faint told">{stage.reading}</p>
      </div>
      <Odds odds={working.odds} />
    {/if}
  </div>

  {#if faces.length || working?.lines.length}<Working {stage} />{/if}
</div>

<style>
  .stage {
    --flex: 0 0 19.5em;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2em;
  }

  figure,
  .middle {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.7em;
    min-width: 0;
    max-height: 100%;
    text-align: center;
    text-wrap: balance;
  }

  figure {
    flex: 0 0 20em;
    align-items: center;
  }

  figcaption {
    font-size: 2.6em;
    line-height: 1.25;
  }

  .long {
    font-size: 1.8em;
  }

  .middle {
    flex: 0 1 38em;
  }

  .middle :global(.dice) {
    flex: none;
    justify-content: center;
  }

  .words {
    font-size: 1.5em;
  }

  .reckoning {
    font-size: 2.2em;
  }

  h2 {
    font-size: 2.8em;
  }

  .count {
    font-size: 4em;
  }

  .verdict {
    color: var(--accent);
  }

  .told {
    --lines: 3;
    font-size: 1.2em;
  }
</style>
