<!-- @component Where every die belongs: for the opening roll, and for the start of a later session. -->
<script lang="ts">
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import type { TableView } from '../../views/table.ts';
  import { poolOf, powerOf } from '../parts/dice.ts';
  import Sigil from '../parts/Sigil.svelte';
  import Cards from './Cards.svelte';
  import Heading from './Heading.svelte';

  let { view }: { view: TableView } = $props();
  const players = $derived(view.players.filter(({ elements }) => elements));
  const rolling = $derived(players.some(({ owes, away }) => owes && !away));
  const MOST_DRAWN = 12;
</script>

<Heading
  title={view.step === 'opening' ? 'Roll your six dice' : 'Lay out your dice'}
  advice={rolling
    ? 'Roll the empty ones, and leave them as they fall. Every 6 goes to a Fae that you owe.'
    : 'Turn your pool to these faces, and hand each Fae the dice that it holds.'}
/>
<Cards {players}>
  {#snippet card(player, crowded)}
    {const { bids, colour, powerDice } = $derived(player)}
    <div class={['places stack grow', { crowded }]}>
      <DiceRow dice={poolOf(player)} />
      {#if bids.length}
        <p class="row small"><span class="label">Bid</span><DiceRow dice={bids.map((face) => ({ face, colour }))} /></p>
      {/if}
      <p class="row faint fae">
        <Sigil of="fae" /><bdi class="one-line">{player.faeName}</bdi><span class="holds">
          holds {powerDice.length || 'none'}
        </span>
      </p>
      <p class="row small"><DiceRow dice={powerOf(player, MOST_DRAWN)} /></p>
    </div>
  {/snippet}
</Cards>

<style>
  .places {
    --die: 2.7em;
    --gap: 0.4em;
    align-items: center;
    justify-content: center;
  }

  .places > :global(.dice) {
    max-width: calc(var(--die) * 3.5);
    margin-top: auto;
  }

  .row {
    --gap: 0.3em;
    justify-content: center;
    max-width: 100%;
  }

  .small {
    --die: 1.4em;
  }

  .fae {
    margin-top: auto;
  }

  .holds,
  .label {
    flex: none;
  }

  .crowded {
    --die: 2em;
  }

  .crowded > :global(.dice) {
    max-width: none;
  }
</style>
