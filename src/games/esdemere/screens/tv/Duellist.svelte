<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Few from '../../../../renderer/ui/Few.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import { ARENA, STAT_NAMES } from '../../content/terms.ts';
  import type { Duel } from '../../views/duel.ts';
  import Held from '../parts/Held.svelte';
  import Rated from '../parts/Rated.svelte';
  import Blades from './Blades.svelte';

  let { duel, index }: { duel: Duel; index: 0 | 1 } = $props();
  const side = $derived(duel.sides[index]);
  const lit = $derived(duel.ending ? duel.ending.winner === index : !!duel.next && duel.turn === index);
  const parts = $derived(
    duel.arena ? [{ id: '', name: STAT_NAMES[ARENA[duel.arena].stat], points: side.stat }, ...side.called] : [],
  );
</script>

<Panel colour={side.colour} {lit}>
  <div class={['row', 'head', { right: index, waiting: !duel.arena }]}>
    <Portrait id={side.id} colour={side.colour} />
    <h2 class="grow"><Name name={capitalised(side.name)} colour={side.colour} bare /></h2>
    {#if duel.arena}<b class="display points" style:color={colourOf(side.colour)}>{side.points}</b>{/if}
  </div>
  {#if duel.arena}
    <Blades {side} wager={duel.turn === index ? (duel.wager ?? 0) : 0} />
    <div class="parts"><Few items={parts}>{#snippet item(fact)}<Rated {fact} short />{/snippet}</Few></div>
    <div class="earned"><Held of={side} lead={duel.ending ? 'Earned' : 'Earning'} /></div>
  {/if}
</Panel>

<style>
  .head {
    --gap: 0.8em;
    --portrait: 3.6em;
    flex: none;
  }

  .right {
    flex-direction: row-reverse;
    text-align: end;
  }

  .waiting {
    --portrait: 9em;
    flex: 1;
    flex-direction: column;
    justify-content: center;
  }

  h2 {
    font-size: 1.6em;
  }

  .waiting h2 {
    flex: none;
    max-width: 100%;
    font-size: 2.1em;
  }

  .points {
    flex: none;
    font-size: 4.4em;
    line-height: 1;
  }

  .parts {
    display: flex;
    flex-direction: column;
    min-height: 0;
    font-size: 1.1em;
  }

  .parts > :global(ul.few) {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 0.8em;
  }

  .earned {
    flex: none;
    margin-top: auto;
  }
</style>
