<!-- @component One side of a conflict, at the size of the console or a phone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Track from '../../../../renderer/ui/Track.svelte';
  import { ARENA, STAT_NAMES } from '../../content/terms.ts';
  import type { Duel, Duellist } from '../../views/duel.ts';
  import Held from './Held.svelte';
  import Rated from './Rated.svelte';

  let { duel, side, children }: { duel: Duel; side: Duellist; children?: Snippet } = $props();
</script>

<div class="card stack" style:--gap="0.2em">
  <div class="row">
    <h3 class="grow"><Name name={side.name} colour={side.colour} /></h3>
    {#if duel.arena}<p><b class="display">{side.points}</b> <span class="faint">from {side.start}</span></p>{/if}
  </div>
  {#if duel.arena}
    <Track value={side.points} most={Math.max(side.start, side.points)} colour={side.colour} />
    <div class="row wrap" style:--gap="0 0.8em">
      <span>{STAT_NAMES[ARENA[duel.arena].stat]} <b>{side.stat}</b></span>
      {#each side.called as fact (fact.id)}<Rated {fact} />{/each}
      <Held of={side} lead={duel.ending ? 'Earned' : 'Earning'} />
    </div>
  {/if}
  {@render children?.()}
</div>

<style>
  p {
    flex: none;
  }

  .display {
    font-size: 1.4em;
    line-height: 1;
  }
</style>
