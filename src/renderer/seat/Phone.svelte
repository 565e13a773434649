<script lang="ts">
  import { setContext, untrack } from 'svelte';
  import type { Frame, SeatFrame } from '../../protocol/frames.ts';
  import type { Host } from '../host/host.svelte.ts';
  import { byGame } from '../ui/games.ts';
  import Name from '../ui/Name.svelte';
  import type { SeatScreens } from '../ui/screens.ts';

  const SEATS = byGame(
    import.meta.glob<SeatScreens<unknown>>('../../games/*/screens/seat.ts', { eager: true, import: 'default' }),
  );

  let { host, frame }: { host: Host<Frame>; frame: SeatFrame } = $props();
  const { Seat } = $derived(SEATS[frame.game]!);
  setContext(
    'seat',
    untrack(() => `${frame.campaign}:${frame.seat.id}`),
  );
</script>

<header class="stack">
  <div class="row">
    <h1 class="grow row"><Name name={frame.seat.player ?? frame.seat.name} colour={frame.seat.colour} /></h1>
    <button disabled={frame.paused} onclick={() => host.call('pause', {})}>Pause the game</button>
  </div>
  <div role="status">
    {#if frame.paused}<p>The game is paused. Nobody is told who asked.</p>{/if}
    {#if host.status !== 'up'}<p>Looking for the laptop… What you type is kept.</p>{/if}
  </div>
</header>
<main class="stack">
  <Seat view={frame.view} act={(action) => host.call('act', { action })} />
</main>

<style>
  header {
    --gap: 0;
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 0.5em 1em;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }

  h1 {
    font-size: 1.25em;
  }

  button {
    min-height: 2.75em;
  }

  header p {
    margin-top: 0.5em;
    color: var(--accent);
    font-weight: 600;
  }

  main {
    --gap: 1em;
    max-width: 36em;
    margin-inline: auto;
    padding: 1em 1em 4em;
  }
</style>
