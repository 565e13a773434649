<!-- @component A conflict for the moderator, who sees both sides’ stats while the arena is settled. -->
<script lang="ts">
  import type { ConsoleView } from '../../views/console.ts';
  import type { Duel } from '../../views/duel.ts';
  import Ladder from '../parts/Ladder.svelte';
  import Side from '../parts/Side.svelte';
  import Stats from '../parts/Stats.svelte';

  let { view, duel }: { view: ConsoleView; duel: Duel } = $props();
  const people = $derived([...view.characters, ...view.opponents]);
</script>

<section class="stack" style:--gap="0.4em" aria-label="The conflict">
  {#if duel.stakes}<p class="voice clamp">“{duel.stakes}”</p>{/if}
  <div class="sides">
    {#each duel.sides as side (side.id)}
      <Side {duel} {side}>
        {#if !duel.arena}<Stats stats={people.find(({ id }) => id === side.id)!.stats} />{/if}
      </Side>
    {/each}
  </div>
  {#if duel.next}
    <Ladder
      odds={duel.next.odds}
      gives={duel.next.gives}
      lit={view.step === 'choice' ? duel.roll!.result : undefined}
    />
  {/if}
</section>

<style>
  section {
    --die: 1.3em;
    --lines: 3;
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: 0.5em;
  }
</style>
