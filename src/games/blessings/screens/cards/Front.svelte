<!-- @component The front of a card: who the fairy is, and their luck. -->
<script lang="ts">
  import Emblem from '../../../../renderer/ui/Emblem.svelte';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import { GOOD_FOR, KIND_NAMES, KIND_PLACES, KINDS } from '../../content/blessings.ts';
  import Glyph from '../parts/Glyph.svelte';
  import type { Card } from './fit.ts';

  const BEADS = 10;

  let { card }: { card: Card } = $props();
</script>

{#snippet beads(name: 'Fortune' | 'Misfortune', count: number)}
  <p class="row">
    <b class="luck"><Glyph of={name} /> {name} {count}</b>
    {#each { length: BEADS }, index (index)}
      <svg viewBox="0 0 10 10" aria-hidden="true">
        <circle cx="5" cy="5" r="4.5" fill="none" stroke="#000" stroke-width="0.6" />
        {#if index < count}<circle cx="5" cy="5" r="1.6" />{/if}
      </svg>
    {/each}
  </p>
{/snippet}

<div>
  <div class="row">
    <h2 class="row grow" style:--gap="0.25em"><Emblem colour={card.colour} /> <bdi>{card.name}</bdi></h2>
    <bdi class="faint">{card.player}</bdi>
  </div>
  <p class="voice">{card.guise ? `Among mortals, ${card.guise}` : 'Among mortals:'}</p>
</div>
<Flourish />
<div class="kinds">
  {#each KINDS as kind (kind)}
    <div>
      <h3 class="label">{KIND_NAMES[kind]}</h3>
      <p class="place faint">{KIND_PLACES[kind]}</p>
      {#each card.blessings[kind] as blessing (blessing)}<p class="blessing">
          <Glyph of={blessing} /> <b>{blessing}</b>
        </p>
        <p class="place">{GOOD_FOR[blessing]}</p>{/each}
    </div>
  {/each}
</div>
<p class="curse"><span class="label">Curse</span> <bdi class="voice">{card.curse}</bdi></p>
{@render beads('Fortune', card.fortune)}
{@render beads('Misfortune', card.misfortune)}

<style>
  h2 {
    font-size: 1.6em;
  }

  .kinds {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, 1fr);
    font-size: 1.1em;
  }

  .blessing {
    margin-top: 0.2em;
  }

  .place {
    font-size: 0.68em;
  }

  .curse {
    border-block-end: 0.5pt solid #888;
    font-size: 1.15em;
  }

  .luck {
    flex: 1;
    white-space: nowrap;
  }

  svg {
    width: 1.2em;
  }
</style>
