<!-- @component A character's sheet. Without a character, it is blank. -->
<script lang="ts">
  import { counted } from '../../../../engine/words.ts';
  import Page from '../../../../renderer/ui/Page.svelte';
  import Ruled from '../../../../renderer/ui/Ruled.svelte';
  import { ARENA, ARENAS, KIND, KINDS, STAT_NAMES, STAT_POINTS, TERM, TERMS } from '../../content/terms.ts';
  import type { HouseRules } from '../../state.ts';
  import type { Sheet } from '../../views/sheet.ts';
  import Goal from '../parts/Goal.svelte';
  import { STAT_ICONS } from '../parts/icons.ts';
  import Entries from './Entries.svelte';
  import Results from './Results.svelte';

  let { sheet, houseRules, aside }: { sheet?: Sheet; houseRules: HouseRules; aside: string } = $props();
  const unspent = $derived(sheet?.unspent ?? houseRules.factPoints);
  const rates = TERMS.map((term) => `−${TERM[term].rate} ${TERM[term].lasts}`).join(', ');
</script>

<Page title={sheet?.name ?? 'A citizen of Esdemere'} {aside}>
  <div class="sheet">
    <section>
      {#if sheet}
        <p class="label">Played by <bdi>{sheet.player}</bdi></p>
        {#if sheet.description}<p class="voice words" dir="auto">{sheet.description}</p>{:else}<Ruled />{/if}
      {:else}
        <h2 class="label">Name, player and description</h2>
        <Ruled lines={2} />
      {/if}
    </section>

    <div class="boxes three">
      {#each ARENAS as arena (arena)}
        {const { name, stat, reserve } = ARENA[arena]}
        {const Icon = STAT_ICONS[stat]}
        <div class="box row">
          <Icon size="2em" strokeWidth={1.3} />
          <div class="grow">
            <h2>{STAT_NAMES[stat]}</h2>
            <p class="faint">{name}<br />Reserves: {STAT_NAMES[reserve]}</p>
          </div>
          <b class="display figure">{sheet?.stats?.[stat]}</b>
        </div>
      {/each}
    </div>
    {#if !sheet?.stats || unspent}
      <p class="faint">
        {#if !sheet?.stats}Share {STAT_POINTS} points between the stats, with at least 1 in each.{/if}
        {#if unspent}Put {counted(unspent, 'starting point')} into facts.{/if}
      </p>
    {/if}

    <section>
      <h2 class="label">Goals for the year</h2>
      {#each sheet?.goals ?? [] as goal (goal.id)}<Goal {goal} />{/each}
      <Ruled lines={sheet?.goals.length ? 1 : 2} />
    </section>

    <div class="boxes">
      {#each KINDS as kind (kind)}
        <Entries title={KIND[kind].many} facts={sheet?.facts.filter((fact) => fact.kind === kind) ?? []} rows={6} />
      {/each}
      <Entries title="Damage" facts={sheet?.damage ?? []} rows={6} />
    </div>

    <div class="boxes">
      <div class="box row">
        <div class="grow">
          <h2>Positive experience</h2>
          <p class="faint">Each point buys one point of a new or old fact.</p>
        </div>
        <b class="display figure">{sheet?.positive || ''}</b>
      </div>
      <div class="box row">
        <div class="grow">
          <h2>Negative experience</h2>
          <p class="faint">
            Lowers your die by 1{houseRules.penaltyPerPoint ? ' a point' : ''} until each point is bought off with damage:
            {rates}.
          </p>
        </div>
        <b class="display figure">{sheet?.negative || ''}</b>
      </div>
    </div>

    <Results />
  </div>
</Page>

<style>
  .sheet {
    font-size: 1.05em;
  }

  .sheet > :global(* + *) {
    margin-top: 0.9em;
  }

  .words {
    white-space: pre-line;
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.9em 1.2em;
  }

  .three {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .box {
    padding: 0.5em 0.7em;
    border: 1pt solid #000;
    border-radius: 0.9em 0.2em;
    break-inside: avoid;
  }

  .box h2 {
    font-size: 1.2em;
  }

  .box p {
    font-size: 0.88em;
    line-height: 1.2;
  }

  .figure {
    flex: none;
    min-width: 1.3em;
    font-size: 2.3em;
    text-align: center;
  }
</style>
