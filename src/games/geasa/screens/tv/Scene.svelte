<script lang="ts">
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Few from '../../../../renderer/ui/Few.svelte';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import { ELEMENT_WORDS, ELEMENTS } from '../../content/terms.ts';
  import type { TableView } from '../../views/table.ts';
  import { geasaIn, playerIn } from '../lookup.ts';
  import ElementValue from '../parts/ElementValue.svelte';
  import Sigil from '../parts/Sigil.svelte';
  import Prices from './Prices.svelte';
  import Wreath from './Wreath.svelte';

  let { view, hints }: { view: TableView; hints: boolean } = $props();
  const star = $derived(playerIn(view, view.spotlight));
  const npps = $derived(view.npps.filter(({ inScene }) => inScene));
  const geasa = $derived([...star.geasa, ...geasaIn(view).filter(({ person }) => person !== star.id)]);
  // The picture gives way to the words.
  const crest = $derived(
    (view.setting || star.person.story).length + view.latest.length + view.hint.length > 150 ? 7 : 10,
  );
</script>

<div class="scene grow">
  <div class="stack side">
    {#if star.goals.length}
      <Panel title="Goals" colour={star.colour}>
        <Few items={star.goals}>{#snippet item({ text })}<bdi class="clamp voice goal">{text}</bdi>{/snippet}</Few>
      </Panel>
    {/if}
    {#if npps.length}
      <Panel title="Also here" --flex="none" --most="7.6em">
        <Few items={npps}>
          {#snippet item({ name, runnerName, colour })}
            <span class="npp"><bdi class="one-line display">{name}</bdi><Name name={runnerName} {colour} /></span>
          {/snippet}
        </Few>
      </Panel>
    {/if}
    {#if star.debts.length}
      <Panel title="Granted powers" colour={star.debts[0]!.colour} --flex="none" --most="8.4em">
        <Few items={star.debts}>
          {#snippet item({ faeName, power, colour })}
            <Name name={faeName} {colour} /><bdi class="clamp voice">{power}</bdi>
          {/snippet}
        </Few>
      </Panel>
    {/if}
  </div>

  <div class="stack stage" style:--own={colourOf(star.colour)}>
    <p class="label">Scene {view.scenes}</p>
    <Wreath --wreath="{crest}em"><Portrait id={star.id} colour={star.colour} --portrait="{crest * 0.65}em" /></Wreath>
    <h1><bdi class="one-line">{star.personName}</bdi></h1>
    <p class="row elements faint">
      {#each ELEMENTS as element (element)}
        <span class="row">
          <Sigil of={element} />{ELEMENT_WORDS[element].name}
          <ElementValue player={star} {element} />
        </span>
      {/each}
    </p>
    <Flourish --flourish="16em" />
    <p class="clamp voice setting" dir="auto">{view.setting || star.person.story}</p>
    {#if view.latest}<p class="clamp latest" dir="auto">{view.latest}</p>{/if}
    {#if hints && view.hint}<p class="clamp faint">{view.hint}</p>{/if}
  </div>

  <div class="stack side">
    {#if geasa.length}
      <Panel title="Geasa that bind">
        <Few items={geasa}>
          {#snippet item({ person, personName, sentence, broken, unfinished })}
            <span class="row">
              <Name name={personName} colour={playerIn(view, person).colour} />
              {#if broken || unfinished}<b class="bad state">{broken ? 'broken' : 'unfinished'}</b>{/if}
            </span>
            <bdi class="clamp" style:--lines={geasa.length > 1 ? 4 : 7}>{sentence}</bdi>
          {/snippet}
        </Few>
      </Panel>
    {/if}
    <Prices {view} />
  </div>
</div>

<style>
  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) / 19.5em minmax(0, 1fr) 21em;
    gap: 1.2em;
    margin: 0.3em 0.4em 0.2em;
  }

  .side {
    --gap: 0.7em;
    --panel-padding: 0.55em 0.9em;
    --panel-gap: 0.2em;
    font-size: 1.12em;
    justify-content: center;
  }

  .side :global(.panel) {
    max-height: var(--most, none);
  }

  .stage {
    --gap: 0.25em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  .stage > * {
    flex: none;
    max-width: 100%;
  }

  h1 {
    color: var(--own);
    font-size: 2.9em;
  }

  .elements {
    --gap: 1.2em;
  }

  .elements span {
    --gap: 0.25em;
  }

  .setting {
    --lines: 4;
    font-size: 1.45em;
  }

  .latest {
    color: var(--accent);
    font-size: 1.15em;
  }

  .goal {
    --lines: 3;
  }

  .npp {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(40%);
    gap: 0.5em;
    align-items: baseline;
  }

  .state {
    flex: none;
  }
</style>
