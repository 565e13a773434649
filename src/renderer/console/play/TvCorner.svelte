<!-- @component A live copy of the TV, and what to do when it shows something else or is not there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ConsoleFrame } from '../../../protocol/frames.ts';
  import CommandButton from '../CommandButton.svelte';
  import { desk } from '../desk/desk.svelte.ts';
  import { openTvWindow } from '../host.ts';
  import Key from '../Key.svelte';
  import SmallTv from '../SmallTv.svelte';

  const LAG_MS = 80;

  let { frame }: { frame: ConsoleFrame } = $props();

  // The copy is drawn a moment late, so that the real TV and the prompt never wait for it.
  let table = $state.raw(untrack(() => frame.table));
  $effect(() => {
    const latest = frame.table;
    const timer = setTimeout(() => (table = latest), LAG_MS);
    return () => clearTimeout(timer);
  });
</script>

<SmallTv frame={table} />
<div class="row wrap">
  {#if frame.table.stage}
    <button class="primary" onclick={() => desk.start('app.showGame')}>Show the game <Key key="Escape" /></button>
  {:else if !frame.desktop}
    <button class="quiet" onclick={openTvWindow}>Open the TV window</button>
  {:else if frame.desktop.tv === 'alone'}
    <CommandButton id="app.tv" quiet>Only one screen?</CommandButton>
  {/if}
  {#if !frame.table.stage}<CommandButton id="app.pictures" quiet>Pictures</CommandButton>{/if}
  <CommandButton id="app.rules" quiet>Rules</CommandButton>
  <CommandButton id="app.keys" quiet>Keys</CommandButton>
</div>

<style>
  div {
    --gap: 0.2em;
    flex: none;
    justify-content: space-between;
    font-size: 0.88em;
  }
</style>
