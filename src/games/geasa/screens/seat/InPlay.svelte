<!-- @component What only the console can change: a player's dice, deals and Geasa. -->
<script lang="ts">
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import { PRICES } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';
  import type { SeatView } from '../../views/seat.ts';
  import { poolOf, powerOf } from '../parts/dice.ts';

  let { view, player }: { view: SeatView; player: PlayerView } = $props();
  const { debts, bargains, geasa, powerDice, bids, colour } = $derived(player);
</script>

{#if view.step !== 'setup' && player.elements}
  <section class="card stack" style:--die="2.6em">
    <h2>Your dice</h2>
    <p role="status">
      {#if view.myTurn}<b>It is your turn.</b>{/if}
      {#if view.target !== null}The target is {view.target}.{/if}
      {#if player.owes}You have {player.owes} to roll.{/if}
    </p>
    <DiceRow dice={poolOf(player, view.succeeding ?? undefined)} />
    {#if bids.length}<p class="row">
        <span class="label">Bid</span><DiceRow dice={bids.map((face) => ({ face, colour }))} --die="1.8em" />
      </p>{/if}
    <h3><bdi>{player.faeName}</bdi> has {powerDice.length || 'no'} Power</h3>
    {#if powerDice.length}
      <DiceRow dice={powerOf(player)} --die="1.8em" />
      <p class="faint">
        {PRICES.slice(0, powerDice.length)
          .map((label, index) => `${index + 1}: ${label}`)
          .join(' · ')}
      </p>
    {/if}
  </section>
{/if}

{#if debts.length || bargains.length}
  <section class="card stack">
    <h2>Deals and Geasa</h2>
    {#each geasa as { id, faeName, sentence, broken } (id)}
      <div>
        <p class={['label', { bad: broken }]}>{broken ? 'Broken Geis' : 'Geis'} of <bdi>{faeName}</bdi></p>
        <p class="voice" dir="auto">{sentence}</p>
      </div>
    {/each}
    {#each debts as { fae, faeName, power, colour, held } (fae)}
      <div>
        <p>
          You owe <Name name={faeName} {colour} />{#if held}, who holds {held} of your dice{/if}
        </p>
        <p class="voice" dir="auto">{power}</p>
      </div>
    {/each}
    {#each bargains as { person, personName, power } (person)}
      <div>
        <p>Your Fae has a deal with <b><bdi>{personName}</bdi></b></p>
        <p class="voice" dir="auto">{power}</p>
      </div>
    {/each}
  </section>
{/if}
