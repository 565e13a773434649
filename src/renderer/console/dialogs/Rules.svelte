<!-- @component The rules reference, opened at the step that the game is at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ConsoleFrame } from '../../../protocol/frames.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import { ask } from '../host.ts';
  import { place } from '../place.svelte.ts';
  import { matches } from './matches.ts';

  let { frame }: { frame: ConsoleFrame } = $props();
  let typed = $state('');
  const all = $derived(desk.screens?.rules ?? []);
  const rules = $derived(
    all.filter(({ id, title, text, rulings = [] }) => matches(typed, id, title, text, ...rulings)),
  );
  const current = untrack(() => {
    const now = all.filter(({ id, steps }) => (place.rule ? id === place.rule : steps?.includes(desk.controls!.step)));
    return now.map(({ id }) => id);
  });
  const shown = $derived(frame.table.stage?.kind === 'rule' && frame.table.stage.id);

  function openAtStep(list: HTMLElement): void {
    // The dialog has no size until it has been shown.
    requestAnimationFrame(() => list.querySelector('.current')?.scrollIntoView({ block: 'start' }));
  }
</script>

<input data-first type="search" aria-label="Search the rules" placeholder="Search the rules" bind:value={typed} />
<div class="rules stack" {@attach openAtStep}>
  {#each rules as { id, section, title, text, rulings = [] }, index (id)}
    {#if section !== rules[index - 1]?.section}<h3 class="label">{section}</h3>{/if}
    <article class={['stack', { current: current.includes(id) }]} aria-label="{id} {title}">
      <div class="row">
        <h4 class="grow">{title} <small class="faint">{id}</small></h4>
        <button
          class="quiet"
          aria-pressed={shown === id}
          onclick={() => ask('show', { show: shown === id ? null : { kind: 'rule', id } })}
        >
          Show on the TV
        </button>
      </div>
      <p>{text}</p>
      {#each rulings as ruling (ruling)}<p class="faint"><b>Our ruling:</b> {ruling}</p>{/each}
    </article>
  {:else}
    <p class="faint">No rule has those words.</p>
  {/each}
  <p class="faint"><small>{frame.campaign?.credit}</small></p>
</div>

<style>
  .rules {
    --gap: 0.8em;
    padding: 2px;
    overflow-y: auto;
  }

  article {
    --gap: 0.25em;
    padding-left: 0.8em;
    border-left: 3px solid var(--line);
    scroll-margin: 2em;
  }

  .current {
    border-color: var(--accent);
  }

  h4 {
    font-size: 1.15em;
  }

  article p {
    white-space: pre-line;
  }

  button {
    color: var(--accent);
  }
</style>
