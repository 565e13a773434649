<!-- @component The working and the odds of a move that has not been made yet. -->
<script lang="ts">
  import type { Preview } from '../../engine/game.ts';
  import Odds from './Odds.svelte';

  let { preview, most = Infinity }: { preview: Preview; most?: number } = $props();
  const earlier = $derived(Math.max(0, preview.lines.length - most));
</script>

<div class="working" role="group" aria-label="Working">
  <div class="stack grow" style:--gap="0.3em">
    <h3 class="one-line">{preview.title}</h3>
    <ul>
      {#if earlier}<li class="faint">{earlier} more, and</li>{/if}
      {#each preview.lines.slice(earlier) as { label, value }, index (index)}
        <li><bdi class="one-line">{label}</bdi> <b>{value}</b></li>
      {/each}
    </ul>
  </div>
  {#if preview.total}
    <p class="total"><b class="display">{preview.total.value}</b><span class="faint">{preview.total.label}</span></p>
  {/if}
  {#if preview.odds?.length}
    <div class="odds" style:--count={preview.odds.length}><Odds odds={preview.odds} /></div>
  {/if}
</div>

<style>
  .working {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 1.4em;
  }

  .grow {
    flex-basis: 12em;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.35em;
  }

  li {
    display: flex;
    gap: 0.45em;
    max-width: min(100%, 24em);
    padding: 0 0.6em;
    border-radius: 0.8em;
    background: var(--well);
  }

  li b {
    color: var(--accent);
    white-space: nowrap;
  }

  .total {
    display: grid;
    justify-items: center;
    max-width: 14em;
    text-align: center;
  }

  .total b {
    color: var(--accent);
    font-size: var(--total, 1.8em);
    line-height: 1.1;
  }

  .odds {
    flex: 0 1 min(100%, calc(var(--count) * 6.8em));
  }
</style>
