<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ConsoleFrame } from '../../../protocol/frames.ts';
  import { ask, host, openTvWindow } from '../host.ts';
  import Displays from './Displays.svelte';

  let { frame }: { frame: ConsoleFrame } = $props();
  const { look } = $derived(frame.table);
  const testing = $derived(frame.table.stage?.kind === 'testCard');

  onDestroy(() => host.frame?.table.stage?.kind === 'testCard' && ask('show', { show: null }));
</script>

{#if frame.desktop}
  <Displays desktop={frame.desktop} />
{:else}
  <p>Extend the desktop to the TV, drag the TV window there, and press F in it for full screen.</p>
  <div><button class="primary" data-first onclick={openTvWindow}>Open the TV window</button></div>
{/if}
<div class="sliders">
  <label for="scale">Text size</label>
  <input
    id="scale"
    type="range"
    min="0.8"
    max="1.2"
    step="0.05"
    bind:value={() => look.scale, (scale) => ask('look', { scale })}
  />
  <span>{Math.round(look.scale * 100)}%</span>
  <label for="margin">Margin</label>
  <input
    id="margin"
    type="range"
    min="0"
    max="8"
    step="0.5"
    bind:value={() => look.margin, (margin) => ask('look', { margin })}
  />
  <span>{look.margin}%</span>
</div>
<div>
  <button aria-pressed={testing} onclick={() => ask('show', { show: testing ? null : { kind: 'testCard' } })}>
    Show the test card
  </button>
</div>
<label>
  <input type="checkbox" bind:checked={() => look.oneScreen, (oneScreen) => ask('look', { oneScreen })} />
  <b>One-screen mode</b>, for a laptop that is mirrored: the table’s view with a strip for the prompt, and no secrets
</label>
<label>
  <input type="checkbox" bind:checked={() => look.hints, (hints) => ask('look', { hints })} />
  <b>Hints</b>, on the console and the TV
</label>

<style>
  .sliders {
    display: grid;
    grid-template-columns: auto 1fr 3em;
    gap: 0.6em 1em;
  }
</style>
