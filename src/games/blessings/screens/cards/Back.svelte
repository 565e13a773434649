<!-- @component The back of a card: the moral, what the fairy's magics buy, and the spells that they have in play. -->
<script lang="ts">
  import type { Magic } from '../../content/blessings.ts';
  import { MENUS } from '../../content/magics.ts';
  import Glyph from '../parts/Glyph.svelte';
  import type { Card } from './fit.ts';

  let { card, date }: { card: Card; date: string } = $props();
</script>

<p class="moral"><span class="label">Moral</span> <bdi class="voice">{card.moral}</bdi></p>
<div class="small stack grow" style:--gap="0.3em">
  {#if card.about}<p dir="auto">{card.about}</p>{/if}
  {#each card.blessings.magic as Magic[] as magic (magic)}
    {const { difficulty, columns } = $derived(MENUS[magic])}
    <div class="magic">
      <p><Glyph of={magic} /> <b>{magic}</b>, against {difficulty}. Effect buys:</p>
      {#each columns as { name, gives }, index (name)}
        <span><b>{index + 1}</b> {name}<br />{gives}</span>
      {/each}
    </div>
  {/each}
  <div class="spells grow">
    <h3 class="label">Magic at work</h3>
    {#each card.spells as spell, index (index)}<p dir="auto">{spell}</p>{/each}
  </div>
  <p class="rules">
    Roll 3 dice (2 if Misfortune exceeds Fortune), +1 a useful blessing, +1 a Fortune. Keep enough to meet the
    difficulty. The rest are effect: 6s bring Fortune, 1s Misfortune.
    <i>{date}{card.rest.length ? ', continued' : ''}</i>
  </p>
</div>

<style>
  .moral {
    line-height: 1.15;
  }

  .small {
    font-size: 7pt;
    line-height: 1.15;
  }

  .magic {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }

  .magic p {
    grid-column: 1 / -1;
  }

  .magic,
  .spells,
  .rules {
    padding-top: 0.2em;
    border-top: 0.5pt solid #888;
  }

  .spells .label {
    font-size: 1em;
  }

  i {
    float: inline-end;
  }
</style>
