<script lang="ts">
  import type { BoardProps } from '../../../../renderer/ui/screens.ts';
  import { FESTIVALS } from '../../content/festivals.ts';
  import type { ConsoleView } from '../../views/console.ts';
  import type { TableView } from '../../views/public.ts';
  import Clock from '../parts/Clock.svelte';
  import { PANES } from '../parts/icons.ts';
  import { headingOf, placeInYear } from '../parts/words.ts';
  import Conflict from './Conflict.svelte';
  import Secrets from './Secrets.svelte';
  import SheetCard from './SheetCard.svelte';

  let { view, run }: BoardProps<ConsoleView, TableView> = $props();
</script>

<div class="stack board">
  <div class="row wrap" style:--gap="0.1em 0.7em">
    <h2>{headingOf(view)}</h2>
    <p class="faint grow place">{placeInYear(view)}</p>
    <div class="row wrap" style:--gap="0" role="group" aria-label="Private notes for each episode">
      {#each FESTIVALS as { name }, index (name)}
        {const { Icon } = $derived(PANES[index]!)}
        <button
          class={['quiet', 'festival', { noted: view.episodes[index]!.notes, faint: index >= view.episode }]}
          title="Notes for {name}"
          aria-label="Notes for {name}"
          aria-current={index + 1 === view.episode ? 'page' : undefined}
          onclick={() => run(`notes:${index + 1}`)}
        >
          <Icon size="1.05em" />
        </button>
      {/each}
    </div>
    {#if view.clock}<Clock clock={view.clock} />{/if}
  </div>

  {#if view.conflict}<Conflict {view} duel={view.conflict} />{/if}

  <div class="columns">
    <div class="sheets">
      {#each view.characters as sheet (sheet.id)}
        <SheetCard {sheet} change={() => run(`sheet:${sheet.id}`)} />
      {:else}
        <p class="faint">
          One of you is the moderator, and sits here. Add a character for everyone else: their sheets will gather in
          this space.
        </p>
      {/each}
    </div>
    <Secrets {view} {run} />
  </div>
</div>

<style>
  .board {
    font-size: 0.92em;
  }

  h2 {
    font-size: 1.15em;
  }

  .place {
    min-width: 8em;
  }

  button.festival {
    justify-content: center;
    width: 1.8em;
    height: 1.8em;
  }

  button.noted {
    border-bottom: 2px solid var(--accent);
  }

  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5em;
  }

  .sheets {
    display: grid;
    flex: 2 1 30em;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: 0.5em;
    min-width: 0;
  }
</style>
