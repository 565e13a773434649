<script lang="ts">
  import type { OpenCampaign } from '../../../protocol/frames.ts';
  import CommandButton from '../CommandButton.svelte';
  import { desk } from '../desk/desk.svelte.ts';
  import LineText from '../story/LineText.svelte';
  import Star from '../story/Star.svelte';

  let { campaign }: { campaign: OpenCampaign } = $props();
  const { session, resuming, lines, veils } = $derived(campaign);
  const unasked = $derived(!lines && !veils && (session?.number ?? 1) === 1);
</script>

<section class="card stack grow" aria-label="The story so far">
  <div class="row">
    <h2 class="label one-line grow">
      {session ? `Session ${session.number}${resuming ? ' is over' : ''}` : 'The story so far'}
    </h2>
    {#if session && !resuming}<CommandButton id="app.endSession" quiet>End it</CommandButton>{/if}
    {#if session?.reopens}<CommandButton id="app.reopenSession" quiet>Reopen it</CommandButton>{/if}
  </div>
  <!-- Newest first in the page and last on the screen, so that the list stays at its end with no scrolling by script. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol tabindex="0" aria-label="The latest lines">
    {#each campaign.recent.toReversed() as line (line.id)}
      <li class="row"><LineText {line} cast={campaign.cast} /><Star {line} /></li>
    {:else}
      <li class="faint voice">Once upon a time…</li>
    {/each}
  </ol>
  <div class="row wrap tools">
    <CommandButton id="app.note" quiet>Note</CommandButton>
    <CommandButton id="app.star" quiet>Star</CommandButton>
    <CommandButton id="app.reword" quiet>Reword</CommandButton>
    <CommandButton id="app.log" quiet>Search</CommandButton>
  </div>
  <button class={['limits', { unasked }]} onclick={() => desk.start('app.limits')}>
    <span class="one-line grow">
      {unasked
        ? 'First, agree on lines and veils'
        : `Lines and veils: ${[lines, veils].filter(Boolean).join(' · ') || 'none'}`}
    </span>
    <kbd>F4</kbd>
  </button>
</section>

<style>
  section {
    --gap: 0.35em;
    font-size: 0.92em;
  }

  ol {
    --lines: 6;
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    gap: 0.25em;
    min-height: 3em;
    overflow-y: auto;
  }

  li {
    --gap: 0.1em;
    align-items: start;
  }

  .tools {
    --gap: 0;
    justify-content: space-between;
  }

  .unasked {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
