<script lang="ts">
  import type { ConsoleFrame, OpenCampaign } from '../../../protocol/frames.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import Asking from './Asking.svelte';
  import StorySoFar from './StorySoFar.svelte';
  import TvCorner from './TvCorner.svelte';

  let { frame, campaign }: { frame: ConsoleFrame; campaign: OpenCampaign } = $props();
  const Board = $derived(desk.screens?.Board);
</script>

<main>
  <div class="desk stack">
    <Asking />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="board" aria-label="The table" tabindex="0">
      {#if Board}
        <Board
          view={campaign.view}
          table={frame.table.campaign?.view}
          hand={desk.hand}
          hints={frame.table.look.hints}
          run={(id) => desk.start(id)}
        />
      {/if}
    </section>
  </div>
  <div class="stack side">
    <TvCorner {frame} />
    <StorySoFar {campaign} />
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19em, 27%, 34em);
    gap: 0.8em;
    min-height: 0;
    padding: 0.7em;
  }

  .desk {
    overflow-y: auto;
  }

  .board {
    position: relative;
    flex: 1;
    min-height: 9em;
    padding: 2px;
    overflow-y: auto;
  }

  .side {
    min-height: 0;
  }

  @media (width < 860px), (height < 480px) {
    main {
      grid-template: auto / minmax(0, 1fr);
    }

    .side {
      max-width: 34em;
      max-height: 44em;
    }
  }
</style>
