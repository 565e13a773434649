<script lang="ts">
  import { capitalised } from '../../../engine/words.ts';
  import { colourOf } from '../../../renderer/ui/colours.ts';
  import Flourish from '../../../renderer/ui/Flourish.svelte';
  import Portrait from '../../../renderer/ui/Portrait.svelte';
  import type { SeatProps } from '../../../renderer/ui/screens.ts';
  import { GOOD_FOR, WORLD_NAMES, type Blessing } from '../content/blessings.ts';
  import type { SeatView } from '../views/table.ts';
  import Glyph from './parts/Glyph.svelte';
  import Luck from './parts/Luck.svelte';
  import Spell from './parts/Spell.svelte';

  let { view }: SeatProps<SeatView> = $props();
  const { sheet, world, moral, time } = $derived(view);
</script>

{#snippet gifts(title: string, blessings: Blessing[])}
  {#if blessings.length}
    <section class="card stack">
      <h2 class="label">{title}</h2>
      {#each blessings as blessing (blessing)}
        <p><Glyph of={blessing} /> <b>{blessing}</b> <span class="faint">{GOOD_FOR[blessing]}</span></p>
      {/each}
    </section>
  {/if}
{/snippet}

{#if sheet}
  {const { id, name, colour, guise, form, curse, about, inPlay, spells } = $derived(sheet)}
  {const resting = $derived(
    Object.values(sheet.blessings)
      .flat()
      .filter((each) => !inPlay.includes(each)),
  )}
  <div class="seat stack" style:--glyph={colourOf(colour)}>
    <div class="row">
      <Portrait {id} {colour} />
      <div class="grow">
        <h2 class="name" style:color={colourOf(colour)}><bdi>{name}</bdi></h2>
        {#if form}<p>In the shape of {form}</p>{/if}
        {#if guise}<p class="faint">Among mortals, {guise}</p>{/if}
      </div>
    </div>

    <section class="card stack" aria-label="Luck">
      <p class="luck row wrap"><Luck fairy={sheet} named /></p>
      <p class={['start', sheet.unlucky ? 'bad' : 'faint']}>
        {sheet.unlucky ? 'Misfortune dogs you: your' : 'Your'} pool starts with {sheet.base} dice.
      </p>
    </section>

    {@render gifts(world ? `Blessings in ${WORLD_NAMES[world]}` : 'Blessings', inPlay)}
    {@render gifts('Waiting in the other world', resting)}

    {#if spells.length}
      <section class="card stack">
        <h2 class="label">Magic at work</h2>
        {#each spells as spell (spell.id)}<Spell {spell} />{/each}
      </section>
    {/if}

    <section class="card">
      <h2 class="label">Your curse</h2>
      <p class="voice" dir="auto">{capitalised(curse) || 'Not yet named'}</p>
      <p class="faint">Give in to it, once a scene, to shed 1 Misfortune.</p>
    </section>
    <section class="card">
      <h2 class="label">The moral</h2>
      <p class="voice" dir="auto">{moral || 'Not yet chosen'}</p>
      <p class="faint">Follow it at a cost to gain 1 Fortune.</p>
    </section>

    {#if about}<p class="about" dir="auto">{about}</p>{/if}
    <Flourish />
    <p class="start faint">{time}</p>
  </div>
{:else}
  <p class="voice">This fairy has passed out of the tale.</p>
{/if}

<style>
  .seat {
    --portrait: 3.6em;
    --luck: 2em;
    --lines: 99;
  }

  .name {
    font-size: 1.7em;
  }

  .luck {
    justify-content: space-evenly;
  }

  .start {
    text-align: center;
  }

  .voice {
    font-size: 1.25em;
  }

  .about {
    white-space: pre-line;
  }
</style>
