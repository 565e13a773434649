<!-- @component One player on the console. Its names, dice and Geasa are buttons that change them. -->
<script lang="ts">
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import { ELEMENT_WORDS, ELEMENTS, FATE_WORDS, PRICES } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';
  import type { TableView } from '../../views/table.ts';
  import { poolOf, powerOf } from '../parts/dice.ts';
  import ElementValue from '../parts/ElementValue.svelte';
  import Sigil from '../parts/Sigil.svelte';

  interface Props {
    view: TableView;
    player: PlayerView;
    seat: number;
    lit: boolean;
    /** With all of the sheet's words. */
    full: boolean;
    hints: boolean;
    run(command: string): void;
  }

  let { view, player, seat, lit, full, hints, run }: Props = $props();
  const { id, name, colour, person, fae, elements, powerDice } = $derived(player);
  const part = $derived(view.conflict?.parts.find((each) => each.player === id));
  const asNpp = $derived(!!part && part.role !== player.personName);
  const succeeding = $derived(hints && view.step === 'bidding' ? view.conflict!.succeeding : undefined);
  const status = $derived(
    player.away
      ? 'away'
      : view.step === 'bidding' && part?.passed
        ? 'passed'
        : id === view.spotlight
          ? 'spotlight'
          : view.phase && id === view.first
            ? 'The First'
            : '',
  );
</script>

<article class={['card stack', { lit }]} style:--own={colourOf(colour)} aria-label={name}>
  <header class="row">
    <kbd>{seat + 1}</kbd>
    <button class="quiet" title="Edit the sheet" onclick={() => run(`sheet:${id}`)}><Name {name} {colour} /></button>
    <span class="label">{status}</span>
  </header>
  {#if part || person.name}<bdi class="one-line display">{part?.role ?? person.name}</bdi>{/if}
  {#if full && person.story}<p class="clamp voice" dir="auto" style:--lines="3">{person.story}</p>{/if}

  {#if elements}
    <p class="row wrap elements faint">
      {#if asNpp}
        An NPP, on this player’s dice
      {:else}
        {#each ELEMENTS as element (element)}<span>
            {ELEMENT_WORDS[element].name}
            <ElementValue {player} {element} />
          </span>{/each}
      {/if}
    </p>
    {#if !view.phase}
      <button class="quiet pool" title="Correct the dice" onclick={() => run(`dice:${id}`)}>
        {#if player.pool.length || player.owes}<DiceRow dice={poolOf(player, succeeding)} />{:else}No dice{/if}
      </button>
    {/if}
  {/if}
  {#if part?.bids.length || part?.support}
    <p class="row small">
      <span class="label">Bid</span><DiceRow dice={[...part.bids, ...(part.support?.dice ?? [])]} />
    </p>
  {/if}

  <!-- With room to spare, the Supports stay in sight during play. -->
  {#if full || (view.players.length <= 4 && !asNpp)}
    <ul>
      {#each full ? player.goals : [] as goal (goal.id)}
        <li class="clamp">
          <span class="label">{goal.fate ? FATE_WORDS[goal.fate] : 'Goal'}</span> <bdi>{goal.text}</bdi>
        </li>
      {/each}
      {#each player.supports as support (support.id)}<li class="one-line">
          <b>{support.value}</b> <bdi>{support.name}</bdi>
        </li>{/each}
      {#each full ? player.debts : [] as debt (debt.fae)}
        <li class="clamp">
          <span class="label">Owes</span> <bdi>{debt.faeName}</bdi>{#if debt.power}: <bdi>{debt.power}</bdi>{/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#each player.geasa as geis (geis.id)}
    <button class="quiet" title={geis.sentence} onclick={() => run(`geis:${geis.id}`)}>
      <span class="clamp geis">
        <span class={['label', { bad: geis.broken }]}>
          {geis.broken ? 'Broken' : geis.unfinished ? 'Unfinished' : 'Geis'}
        </span>
        <bdi>{geis.sentence}</bdi>
      </span>
    </button>
  {/each}

  <footer class="stack">
    <button class="quiet" onclick={() => run(view.phase ? `sheet:${id}` : `fae:${id}`)}>
      <Sigil of="fae" /><bdi class="one-line">{player.faeName}</bdi>
    </button>
    {#if player.standIn}<p class="one-line faint">Run by <bdi>{player.standIn.name}</bdi></p>{/if}
    {#if fae.distracted}<p class="voice">Distracted</p>{/if}
    {#if full && fae.want}<p class="clamp faint">
        <span class="label">{fae.fate ? FATE_WORDS[fae.fate] : 'Wants'}</span> <bdi>{fae.want}</bdi>
      </p>{/if}
    {#if !view.phase}
      <p class="row wrap small"><span>Power <b>{powerDice.length}</b></span><DiceRow dice={powerOf(player)} /></p>
      {#if hints && powerDice.length && !view.conflict}
        <p class="faint">Can afford: {PRICES[Math.min(powerDice.length, PRICES.length) - 1]}</p>
      {/if}
    {/if}
    {#if hints && full && player.missing}<p class="faint voice">To come: {player.missing}.</p>{/if}
  </footer>
</article>

<style>
  article {
    --gap: 0.2em;
    --die: 1.7em;
    padding: 0.45em 0.6em;
    border-top: 0.2em solid var(--own);
    font-size: 0.94em;
  }

  .lit {
    outline: 2px solid var(--own);
  }

  header {
    --gap: 0.2em;
  }

  header .label {
    flex: none;
    margin-inline-start: auto;
  }

  .elements {
    --gap: 0 0.5em;
    font-size: 0.9em;
  }

  b {
    color: var(--ink);
  }

  button.pool {
    padding: 0.25em 0;
  }

  .small {
    --die: 1.3em;
  }

  .small .label {
    flex: none;
  }

  .geis {
    flex-shrink: 1;
  }

  footer {
    --gap: 0.1em;
    margin-top: auto;
    padding-top: 0.2em;
    border-top: 1px solid var(--line);
  }
</style>
