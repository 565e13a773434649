<script lang="ts">
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import Page from '../../../../renderer/ui/Page.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { SheetsView } from '../../views/sheets.ts';
  import Affliction from '../parts/Affliction.svelte';
  import Anger from '../parts/Anger.svelte';
  import CurseEntry from '../parts/CurseEntry.svelte';
  import KnownEntry from '../parts/KnownEntry.svelte';
  import Temper from '../parts/Temper.svelte';
  import Part from './Part.svelte';

  let { view, only, campaign, date }: PrintProps<SheetsView> = $props();
  const sheets = $derived(view.sheets.filter(({ id }) => only === null || id === only));
</script>

{#each sheets as { id, name, player, colour, about, anger, passions, affliction, known, borne, laid } (id)}
  <Page title={name} aside={[player, campaign, date].filter(Boolean).join(' · ')}>
    <div class="row top" style:--gap="1.2em">
      <Portrait {id} {colour} --portrait="6em" />
      <div class="grow">
        <p class="voice about" dir="auto">{about}</p>
        <p class="faint">{view.clock} of the tale</p>
      </div>
      <div class="stack anger" style:--gap="0.3em">
        <h2 class="row">Anger {anger} <Anger {anger} /></h2>
        <p>Add it to attacks and damage. When you are provoked, it takes over on:</p>
        <DiceRow dice={Array.from({ length: anger }, (_, index) => ({ face: index + 1 }))} />
      </div>
    </div>

    <Part title="What you would kill over" lines={anger - passions.length}>
      {#each passions as { id, text } (id)}<p class="voice passion" dir="auto">{text}</p>{/each}
    </Part>
    <Part title="Madness and depression" lines={1}>
      {#if affliction}<Affliction {affliction} />{/if}
    </Part>
    <Part title="Names that you know" lines={Math.max(1, 4 - known.length * 2)}>
      <div class="pairs">
        {#each known as entry (entry.id)}
          <KnownEntry {entry} blank="Its name: ______________________"><Temper temper={entry.temper} /></KnownEntry>
        {/each}
      </div>
    </Part>
    <Part title="Curses on you" lines={borne.length ? 1 : 2}>
      {#each borne as curse (curse.id)}<CurseEntry {curse} />{/each}
    </Part>
    <Part title="Curses that you laid" lines={laid.length ? 1 : 2}>
      {#each laid as curse (curse.id)}<CurseEntry {curse} />{/each}
    </Part>
    <Part title="Notes" lines={4} />
  </Page>
{:else}
  <Page title={campaign} aside={date}><p>There are no characters yet.</p></Page>
{/each}

<style>
  .top {
    align-items: start;
  }

  .about {
    font-size: 1.2em;
  }

  .anger {
    flex: 0 0 19em;
    padding: 0.6em 0.8em;
    border: 1pt solid;
    border-radius: 0.9em 0.2em;
  }

  .anger h2 {
    justify-content: space-between;
  }

  .passion {
    padding: 0.25em 0;
    border-bottom: 0.5pt solid var(--line);
    font-size: 1.1em;
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 1.5em;
  }
</style>
