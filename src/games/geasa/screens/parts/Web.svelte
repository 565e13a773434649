<!-- @component Who is tied to whom. Each player has a column, so that no name can cover another. -->
<script lang="ts">
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import type { TableView } from '../../views/table.ts';
  import Cobweb from './Cobweb.svelte';
  import Sigil from './Sigil.svelte';

  let { view }: { view: TableView } = $props();
  const { players } = $derived(view);
  const NPPS_SHOWN = 2;

  function seat(id: string): number {
    return players.findIndex((player) => player.id === id);
  }

  /** Across the width, from 0 to 100. `lane` keeps threads between the same two columns apart. */
  function x(id: string, lane = 0): number {
    return ((seat(id) + 0.5 + lane * 0.09) / players.length) * 100;
  }

  function fall(from: number, to: number): string {
    return `M${from} 0C${from} 55 ${to} 45 ${to} 100`;
  }

  const LANES = { ally: -1, obstacle: 1 };
  const above = $derived([
    ...players.flatMap(({ bargains }) =>
      bargains.map(({ fae, person, colour }) => ({
        d: fall(x(fae), x(person)),
        kind: 'deal',
        colour: colourOf(colour),
      })),
    ),
    ...view.links
      .filter(({ to }) => to.kind === 'fae')
      .map(({ from, to, as }) => ({
        d: fall(x(to.player, LANES[as]), x(from.player, LANES[as])),
        kind: as,
        colour: undefined,
      })),
  ]);
  const below = $derived(
    view.links
      .filter(({ from, to }) => to.kind !== 'fae' && from.player !== to.player)
      .map(({ from, to, as }) => {
        const [a, b] = [x(from.player, LANES[as]), x(to.player, LANES[as])];
        const depth = 45 + (70 * Math.abs(seat(from.player) - seat(to.player))) / (players.length - 1) + LANES[as] * 9;
        return { d: `M${a} 0C${a} ${depth} ${b} ${depth} ${b} 0`, kind: as, colour: undefined };
      }),
  );
</script>

{#snippet threads(paths: { d: string; kind: string; colour?: string }[])}
  <div class="threads">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each paths as { d, kind, colour }, index (index)}<path {d} class={kind} style:color={colour} />{/each}
    </svg>
  </div>
{/snippet}

<div class="web grow" style:--seats={players.length}>
  <Cobweb />
  <ul aria-label="Fae">
    {#each players as { id, faeName, colour } (id)}
      <li class="fae" style:color={colourOf(colour)}><bdi class="clamp voice">{faeName}</bdi><Sigil of="fae" /></li>
    {/each}
  </ul>
  {@render threads(above)}
  <ul aria-label="Persons">
    {#each players as { id, personName, colour } (id)}
      {const npps = $derived(view.npps.filter(({ controller }) => controller === id).reverse())}
      <li class="person" style:color={colourOf(colour)}>
        <Portrait {id} {colour} />
        <bdi class="clamp display">{personName}</bdi>
        {#if view.untied.includes(id)}<b class="bad">Tied to nobody</b>{/if}
        {#each npps.slice(0, NPPS_SHOWN) as npp (npp.id)}<span class="one-line faint">
            NPP <bdi>{npp.name}</bdi>
          </span>{/each}
        {#if npps.length > NPPS_SHOWN}<span class="faint">and {npps.length - NPPS_SHOWN} more</span>{/if}
      </li>
    {/each}
  </ul>
  {@render threads(below)}
  <p class="row key faint">
    {#each [['deal', 'A deal'], ['ally', 'An ally'], ['obstacle', 'An obstacle']] as [kind, label] (kind)}
      <span class="row"><svg viewBox="0 0 40 8" aria-hidden="true"><path class={kind} d="M2 4h36" /></svg>{label}</span>
    {/each}
  </p>
</div>

<style>
  .web {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 0.2em;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--seats), minmax(0, 1fr));
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: min(100% - 0.5em, 15em);
    margin-inline: auto;
    text-align: center;
  }

  li > * {
    max-width: 100%;
  }

  .clamp {
    font-size: var(--names, 1em);
  }

  .fae {
    --sigil: calc(var(--portrait, 2.5em) * 0.9);
    --sigil-line: 1.6;
    justify-content: end;
  }

  .person {
    padding: 0.4em 0.3em;
    border: max(1px, 0.05em) solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 0.9em 0.2em;
    background: var(--card);
  }

  .threads {
    position: relative;
    flex: 1;
    min-height: 2em;
  }

  .threads svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.17em;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .ally {
    color: var(--good);
    stroke-width: 0.24em;
    stroke-dasharray: 0 0.45em;
  }

  .obstacle {
    color: var(--bad);
    stroke-dasharray: 0.7em 0.45em;
  }

  .key {
    --gap: 2em;
    justify-content: center;
  }

  .key svg {
    width: 2.6em;
  }
</style>
