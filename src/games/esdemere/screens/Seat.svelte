<!-- @component A player's own sheet, to read. -->
<script lang="ts">
  import { counted } from '../../../engine/words.ts';
  import type { SeatProps } from '../../../renderer/ui/screens.ts';
  import { KIND, KINDS } from '../content/terms.ts';
  import type { SeatView } from '../views/public.ts';
  import Goal from './parts/Goal.svelte';
  import Held from './parts/Held.svelte';
  import Ladder from './parts/Ladder.svelte';
  import Rated from './parts/Rated.svelte';
  import Side from './parts/Side.svelte';
  import Stats from './parts/Stats.svelte';
  import { headingOf, placeInYear, verdictOf } from './parts/words.ts';

  let { view }: SeatProps<SeatView> = $props();
  const { sheet, conflict: duel } = $derived(view);
</script>

<div class="stack" style:--gap="0.7em">
  <div>
    <p class="label">{placeInYear(view)}</p>
    <h2>{headingOf(view)}</h2>
  </div>

  {#if duel}
    <section class="stack conflict" aria-label="Your conflict">
      {#if duel.stakes}<p class="voice">“{duel.stakes}”</p>{/if}
      {#each duel.sides as side (side.id)}<Side {duel} {side} />{/each}
      {#if duel.ending}
        <p class="display">{verdictOf(duel)}</p>
      {:else if duel.next && duel.sides[duel.turn].id === sheet?.id}
        <Ladder
          odds={duel.next.odds}
          gives={duel.next.gives}
          lit={duel.options.length ? duel.roll!.result : undefined}
        />
      {/if}
    </section>
  {/if}

  {#if sheet}
    {const groups = $derived([
      ...KINDS.map((kind) => ({ title: KIND[kind].many, facts: sheet.facts.filter((fact) => fact.kind === kind) })),
      { title: 'Damage', facts: sheet.damage },
    ])}
    <section class="card stack" aria-label="Stats and experience">
      {#if sheet.description}<p class="voice faint" dir="auto">{sheet.description}</p>{/if}
      <div class="stats"><Stats stats={sheet.stats} /></div>
      <Held of={sheet} lead="You hold" />
      {#if sheet.unspent}<p class="faint">{counted(sheet.unspent, 'starting point')} to put into facts</p>{/if}
    </section>
    <section class="card stack" style:--gap="0.2em">
      <h3 class="label">Goals for the year</h3>
      {#each sheet.goals as goal (goal.id)}<Goal {goal} />{:else}<p class="faint">None yet</p>{/each}
    </section>
    {#each groups.filter(({ facts }) => facts.length) as { title, facts } (title)}
      <section class="card stack" style:--gap="0.2em">
        <h3 class="label">{title}</h3>
        {#each facts as fact (fact.id)}<Rated {fact} />{/each}
      </section>
    {/each}
  {:else}
    <p class="voice">Your character has left the story.</p>
  {/if}
</div>

<style>
  h2 {
    font-size: 1.25em;
  }

  .conflict {
    --die: 1.4em;
    --lines: 4;
  }

  .stats {
    font-size: 1.15em;
  }
</style>
