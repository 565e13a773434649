<script lang="ts">
  import Die from '../../../../renderer/ui/Die.svelte';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import Page from '../../../../renderer/ui/Page.svelte';
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import { AUTHORITIES } from '../../content/terms.ts';
  import type { SheetsView } from '../../views/sheets.ts';
  import Callers from '../parts/Callers.svelte';
  import CurseEntry from '../parts/CurseEntry.svelte';
  import KnownEntry from '../parts/KnownEntry.svelte';
  import Seal from '../parts/Seal.svelte';
  import Part from './Part.svelte';

  let { view, campaign, date }: PrintProps<SheetsView> = $props();
  const aside = $derived(`${campaign} · ${date}`);
</script>

<Page title="The grimoire" {aside}>
  <p class="voice warning">For the GM’s eyes: every true name is here. {view.clock} of the tale.</p>
  <Flourish />
  <Part title="Names" lines={2}>
    <div class="pairs names">
      {#each view.ledger as entry (entry.id)}
        <KnownEntry {entry} blank="Its name: ______________________">
          <Callers callers={entry.callers} />
          {#if entry.called}<p class="faint">It has been called aloud.</p>{/if}
        </KnownEntry>
      {/each}
    </div>
  </Part>
  <Part title="Curses" lines={2}>
    {#each view.curses as curse (curse.id)}<CurseEntry {curse} />{/each}
  </Part>
</Page>

<Page title="Mishaps" {aside}>
  <p>When a curse totals 7 to 9, or 12, roll one die on the table of its authority.</p>
  <div class="pairs">
    {#each view.mishaps as { authority, entries } (authority)}
      <div class="table">
        <Seal id={authority} art={authority} />
        <Part title={AUTHORITIES[authority].label}>
          {#each entries as entry, index (index)}
            <p class="row mishap"><Die face={index + 1} /> <bdi>{entry}</bdi></p>
          {/each}
        </Part>
      </div>
    {/each}
  </div>
</Page>

<style>
  .warning {
    margin-bottom: 0.3em;
    text-align: center;
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 2em;
  }

  .names {
    --seal: 4.6em;
  }

  .table {
    --seal: 9em;
    margin-top: 1.6em;
    break-inside: avoid;
  }

  .table > :global(svg) {
    margin-inline: auto;
  }

  .mishap {
    --die: 1.5em;
    min-height: 2.8em;
  }
</style>
