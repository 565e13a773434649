<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Tv from '@lucide/svelte/icons/tv-minimal';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Wifi from '@lucide/svelte/icons/wifi';
  import type { ConsoleFrame, OpenCampaign } from '../../protocol/frames.ts';
  import CommandButton from './CommandButton.svelte';
  import { wordsFor } from './desk/commands.ts';
  import { desk } from './desk/desk.svelte.ts';
  import { PAGES, place, type PageName } from './place.svelte.ts';

  let { frame, campaign }: { frame: ConsoleFrame; campaign: OpenCampaign } = $props();
</script>

<header class="row screen-only">
  <CommandButton id="app.close" quiet><Library size={18} /><span class="unseen">All campaigns</span></CommandButton>
  <h1 class="one-line"><bdi>{campaign.title}</bdi></h1>
  <nav class="row" aria-label="Pages">
    {#each Object.entries(PAGES) as [page, label] (page)}
      <button class="quiet" aria-current={place.page === page && 'page'} onclick={() => place.go(page as PageName)}>
        {label}
      </button>
    {/each}
  </nav>
  <div class="undo row grow">
    <CommandButton id="app.undo" quiet>
      <Undo size={17} />Undo <bdi class="one-line faint">{wordsFor(campaign.undo, desk.exposed)}</bdi>
    </CommandButton>
    {#if campaign.redo}
      <button class="quiet redo" title={wordsFor(campaign.redo, desk.exposed)} onclick={() => desk.start('app.redo')}>
        <Redo size={17} />Redo
      </button>
    {/if}
  </div>
  <CommandButton id="app.tv" quiet><Tv size={17} />TV</CommandButton>
  <span class={{ on: frame.sharing }}>
    <CommandButton id="app.sharing" quiet><Wifi size={17} />{frame.sharing ? 'Sharing is on' : 'Share'}</CommandButton>
  </span>
  <CommandButton id="app.pause" quiet><Pause size={17} />{desk.paused ? 'Go on' : 'Pause'}</CommandButton>
  <CommandButton id="app.palette" quiet><Search size={17} />Commands</CommandButton>
</header>

<style>
  header {
    --gap: 0.2em 0.55em;
    flex: none;
    padding: 0.4em 0.7em;
    border-bottom: 1px solid var(--line);
    background: var(--card);
    white-space: nowrap;
  }

  header > :global(:is(button, span, nav)),
  .redo {
    flex: none;
  }

  h1 {
    max-width: 13em;
    font-size: 1.1em;
  }

  nav {
    --gap: 0.1em;
    margin-inline: 0.4em;
  }

  nav button {
    padding: 0.2em 0.65em;
  }

  nav [aria-current='page'] {
    background: var(--well);
    box-shadow: inset 0 -2px var(--accent);
    font-weight: 600;
  }

  .undo {
    flex-basis: 10em;
  }

  header > span {
    display: flex;
  }

  .on {
    border: 1px solid;
    border-radius: 1em;
    color: var(--good);
    font-weight: 600;
  }

  @media (width < 1100px) {
    header {
      flex-wrap: wrap;
    }
  }
</style>
