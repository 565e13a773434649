<!-- @component For a laptop that is mirrored to the TV: the table's view, with a strip for the prompt and no secret. -->
<script lang="ts">
  import type { ConsoleFrame } from '../../../protocol/frames.ts';
  import Tv from '../../table/Tv.svelte';
  import CommandButton from '../CommandButton.svelte';
  import { gallery } from '../host.ts';
  import Asking from './Asking.svelte';

  let { frame }: { frame: ConsoleFrame } = $props();
</script>

<main class="tv">
  <div class="grow"><Tv frame={frame.table} {gallery} /></div>
  <div class="strip">
    <div class="stack grow" style:--gap="0.3em"><Asking /></div>
    <div class="stack side">
      {#if frame.table.stage}<CommandButton id="app.showGame" quiet>Show the game</CommandButton>{/if}
      <CommandButton id="app.undo" quiet>Undo</CommandButton>
      <CommandButton id="app.pause" quiet>Pause</CommandButton>
      <CommandButton id="app.palette" quiet>Commands</CommandButton>
      <CommandButton id="app.oneScreen" quiet>Full console</CommandButton>
      {#if frame.sharing}<CommandButton id="app.sharing" quiet><b class="good">Sharing is on</b></CommandButton>{/if}
    </div>
  </div>
</main>

<style>
  main {
    --prompt-height: 0;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    background: var(--page);
    color: var(--ink);
    color-scheme: dark;
  }

  main > .grow {
    display: grid;
    min-height: 40vh;
  }

  .strip {
    display: flex;
    gap: 0.6em;
    min-height: 9em;
    padding: 0.4em 0.6em;
    overflow-y: auto;
    font-size: max(0.85rem, 1vw);
  }

  .side {
    --gap: 0.1em;
    flex: none;
  }

  .side :global(button) {
    justify-content: space-between;
  }
</style>
