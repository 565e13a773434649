<!-- @component Everyone's dice along the foot of the TV: their pool, and what their Fae holds. -->
<script lang="ts">
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import { DICE_EACH } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';
  import type { TableView } from '../../views/table.ts';
  import { poolOf, powerOf } from '../parts/dice.ts';
  import Sigil from '../parts/Sigil.svelte';

  let { view, hints }: { view: TableView; hints: boolean } = $props();
  const { players, conflict, step } = $derived(view);
  const succeeding = $derived(hints && step === 'bidding' ? conflict!.succeeding : undefined);

  function isLit({ id, owes }: PlayerView): boolean {
    if (step === 'outcome') return conflict!.narrators.includes(id);
    return step === 'reroll' ? owes > 0 : id === (conflict?.turn ?? view.spotlight ?? view.next);
  }
</script>

<div class={['strip', { crowded: players.length > 5 }]} style:--seats={Math.max(4, players.length)}>
  {#each players as player (player.id)}
    {const { name, person, colour, fae, faeName, powerDice, standIn } = $derived(player)}
    <Panel {colour} lit={isLit(player)}>
      <h2 class="row">
        <Name {name} {colour} />
        {#if person.name && players.length <= 5}<bdi class="one-line faint voice person">{person.name}</bdi>{/if}
      </h2>
      <div class="row pool">
        {#if player.inPlay}
          <DiceRow dice={poolOf(player, succeeding)} />
        {:else}
          <span class="one-line faint voice">{player.away ? 'Away' : 'Not yet in play'}</span>
        {/if}
      </div>
      <p class="row fae faint">
        <Sigil of="fae" />
        <bdi class="one-line">{faeName}{standIn ? ` (${standIn.name})` : ''}</bdi>
      </p>
      <div class="row power">
        <b class="display"><span class="unseen">Power</span> {powerDice.length}</b>
        {#if fae.distracted}
          <span class="one-line voice">distracted</span>
        {:else}
          <DiceRow dice={powerOf(player, DICE_EACH)} />
        {/if}
      </div>
    </Panel>
  {/each}
</div>

<style>
  .strip {
    --share: calc(72em / var(--seats));
    --panel-gap: 0.25em;
    --panel-padding: 0.5em 0.7em;
    display: flex;
    flex: none;
    justify-content: center;
    gap: 0.6em;
  }

  .crowded {
    --panel-padding: 0.5em 0.4em;
    gap: 0.4em;
  }

  .strip > :global(.panel) {
    flex: 0 1 var(--share);
  }

  h2 {
    font-size: 1.2em;
  }

  .person {
    flex: 1 1 0;
    min-width: 35%;
    font-size: 0.84em;
    text-align: end;
  }

  .pool {
    --die: calc((var(--share) - 1.4em) / 7.1);
    min-height: calc(var(--die) + 0.5em);
  }

  .fae {
    --gap: 0.3em;
    padding-top: 0.25em;
    border-top: max(1px, 0.04em) solid var(--line);
  }

  .power {
    --gap: 0.35em;
    --die: min(1.5em, (var(--share) - 3.2em) / 7.1);
    height: 1.6em;
  }

  .power b {
    flex: none;
    min-width: 0.9em;
    color: var(--accent);
    font-size: 1.3em;
    text-align: center;
  }
</style>
