<!-- @component What stands between the two sides: the arena, the wager, the die, or the end. -->
<script lang="ts">
  import { capitalised, signed } from '../../../../engine/words.ts';
  import Die from '../../../../renderer/ui/Die.svelte';
  import { ARENA, RESULT, STAT_NAMES } from '../../content/terms.ts';
  import type { Step } from '../../state.ts';
  import type { Duel } from '../../views/duel.ts';
  import { STAT_ICONS } from '../parts/icons.ts';

  let { duel, step }: { duel: Duel; step: Step } = $props();
  const { arena, next, roll, reserve } = $derived(duel);
</script>

<div class="moment">
  {#if arena}
    <h2 class="label">{ARENA[arena].name}</h2>
    {#if next}
      <p class="display difficulty">{capitalised(next.difficulty)}</p>
      {#if next.penalty}<p class="bad">The die reads {signed(-next.penalty)}</p>{/if}
    {/if}
  {/if}

  {#if !arena}
    <p class="voice against">against</p>
  {:else if step === 'roll'}
    <b class="display figure">{duel.wager}</b>
    <p class="voice">wagered</p>
  {:else if reserve}
    <b class="display figure">{reserve.points}</b>
    <p class="voice">{STAT_NAMES[reserve.stat]}, in reserve</p>
  {:else if roll}
    {const { name, good } = $derived(RESULT[roll.result])}
    {#if step === 'wager'}<p class="label last">The last roll</p>{/if}
    <div class="fell">
      <Die face={roll.die} colour={duel.sides[roll.by].colour} verdict={good ? 'success' : 'failure'} />
    </div>
    <p class={['display', 'result', good ? 'good' : 'bad']}>{roll.result}: {name}</p>
    {#if roll.reads !== roll.die && step !== 'wager'}<p class="faint">Read as {roll.reads}</p>{/if}
    {#if roll.chosen && roll.wager}<p class="faint clamp">{roll.chosen}</p>{/if}
  {:else}
    {const Icon = $derived(STAT_ICONS[ARENA[arena].stat])}
    <Icon size="7em" strokeWidth={1} color="var(--accent)" />
    <p class="voice">{ARENA[arena].aim}</p>
  {/if}
</div>

<style>
  .moment {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-height: 0;
    text-align: center;
  }

  .difficulty,
  .result {
    font-size: 1.6em;
  }

  .voice {
    font-size: 1.2em;
  }

  .against {
    color: var(--accent);
    font-size: 2.4em;
  }

  .figure {
    font-size: 6.5em;
    line-height: 1.1;
  }

  .last {
    margin-top: 0.3em;
    padding-top: 0.4em;
    border-top: max(1px, 0.05em) solid var(--line);
    color: var(--faint);
  }

  .fell {
    --die: 5.5em;
    margin-block: 0.5em 0.8em;
  }
</style>
