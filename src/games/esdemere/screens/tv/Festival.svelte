<!-- @component Between conflicts: the wheel and the festival on one page, the scene and the characters on the other. -->
<script lang="ts">
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import { FESTIVALS } from '../../content/festivals.ts';
  import type { TableView } from '../../views/public.ts';
  import Clock from '../parts/Clock.svelte';
  import Wheel from '../parts/Wheel.svelte';
  import { headingOf, paneOf, placeInYear } from '../parts/words.ts';
  import Card from './Card.svelte';

  let { view }: { view: TableView } = $props();
  const festival = $derived(FESTIVALS[view.episode - 1]!);
  const count = $derived(view.characters.length);

  const { title, setting } = $derived.by(() => {
    if (view.step === 'reckoning') return { title: 'What became of the vows?', setting: '' };
    if (view.step === 'preparing') return { title: `${festival.season} comes to Esdemere`, setting: festival.about };
    if (view.step === 'making') {
      const setting = 'Share ten points between Mind, Body and Spirit, name your facts, and make a vow for the year.';
      if (view.year > 1) return { title: 'Another year begins', setting: 'What will you vow this time?' };
      return { title: 'Who lives in the City of Glass Knives?', setting };
    }
    return { title: view.scene?.title || festival.season, setting: view.scene?.setting || festival.about };
  });
</script>

<div class="spread grow">
  <header>
    <Wheel episode={paneOf(view)} />
    <p class="label">{placeInYear(view)}</p>
    <h1>{headingOf(view)}</h1>
    {#if view.clock}
      <p class="voice faint one-line">{view.titles[view.episode - 1]}</p>
      <div class="hour"><Clock clock={view.clock} /></div>
    {/if}
  </header>

  <div class="page">
    <div class="scene">
      <h2 class="one-line">{title}</h2>
      {#if setting}<p class="voice clamp">{setting}</p>{/if}
      {#if count < 5}<Flourish />{/if}
    </div>
    <div class={['cast', { many: count > 3, few: count < 3 }]}>
      {#each view.characters as sheet (sheet.id)}
        <Card
          {sheet}
          step={view.step}
          room={count > 4 ? 'tight' : count > 3 ? 'narrow' : count > 2 ? 'wide' : 'ample'}
        />
      {/each}
    </div>
  </div>
</div>

<style>
  .spread {
    display: grid;
    grid-template: minmax(0, 1fr) / 27em minmax(0, 1fr);
    gap: 2em;
  }

  header {
    --wheel: 26em;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    text-align: center;
  }

  h1 {
    font-size: 2.1em;
    line-height: 1.1;
    text-wrap: balance;
  }

  header .voice {
    max-width: 100%;
    font-size: 1.25em;
  }

  .hour {
    --sandglass: 1.7em;
    font-size: 1.4em;
  }

  .page {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 1em;
    min-height: 0;
  }

  .scene {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    text-align: center;
  }

  h2 {
    color: var(--accent);
    font-size: 1.9em;
  }

  .scene p {
    font-size: 1.25em;
    text-wrap: balance;
  }

  .cast {
    display: grid;
    grid-auto-rows: minmax(0, auto);
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
    min-height: 0;
  }

  .few {
    font-size: 1.12em;
  }

  .many {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
