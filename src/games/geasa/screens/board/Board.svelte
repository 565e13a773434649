<script lang="ts">
  import { picked } from '../../../../renderer/flow/controls.ts';
  import type { BoardProps } from '../../../../renderer/ui/screens.ts';
  import { PHASE_WORDS, PHASES } from '../../content/terms.ts';
  import type { ConsoleView } from '../../views/console.ts';
  import type { TableView } from '../../views/table.ts';
  import Web from '../parts/Web.svelte';
  import Moment from './Moment.svelte';
  import PlayerCard from './PlayerCard.svelte';

  let { view, hand, hints, run }: BoardProps<ConsoleView, TableView> = $props();
  const TABS = ['Dice', 'Sheets', 'Web'] as const;
  // Set-up is about the sheets and play about the dice, until the facilitator says otherwise.
  const wordy = $derived(view.step === 'setup' || view.step === 'epilogue');
  let tab = $derived<(typeof TABS)[number]>(wordy ? 'Sheets' : 'Dice');
  const asked = $derived(view.asking ?? picked(view.rollers, hand) ?? picked(view.bidders, hand)?.id);
</script>

<div class="stack">
  <div class="row wrap top">
    {#if view.phase}
      <nav class="row wrap grow" aria-label="Phases of set-up">
        {#each PHASES as phase (phase)}
          <button
            class="quiet"
            aria-current={phase === view.phase ? 'page' : undefined}
            onclick={() => run(`phase:${phase}`)}
          >
            {PHASE_WORDS[phase].name}
          </button>
        {/each}
      </nav>
    {:else}
      <Moment {view} />
    {/if}
    <div class="row tabs" role="group" aria-label="What the board shows">
      {#each TABS.slice(view.phase ? 1 : 0) as each (each)}
        <button class="quiet" aria-pressed={tab === each} onclick={() => (tab = each)}>{each}</button>
      {/each}
    </div>
  </div>

  {#if !view.players.length}
    <p class="faint voice">The seats are empty. Each name that you type appears here and on the TV.</p>
  {:else if tab === 'Web'}
    <div class="stack web"><Web {view} /></div>
    <ul>
      {#each view.links as { text }, index (index)}<li dir="auto">{text}.</li>{/each}
    </ul>
  {:else}
    <div class="players">
      {#each view.players as player, seat (player.id)}
        <PlayerCard {view} {player} {seat} {hints} {run} lit={player.id === asked} full={tab === 'Sheets'} />
      {/each}
    </div>
  {/if}
</div>

<style>
  .top {
    align-items: start;
  }

  nav,
  .tabs {
    --gap: 0.15em;
  }

  .tabs {
    margin-inline-start: auto;
  }

  .web {
    min-height: 19em;
  }

  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13em, 100%), 1fr));
    gap: 0.5em;
  }
</style>
