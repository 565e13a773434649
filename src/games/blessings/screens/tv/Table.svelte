<script lang="ts">
  import Few from '../../../../renderer/ui/Few.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Challenge from '../parts/Challenge.svelte';
  import Spell from '../parts/Spell.svelte';
  import Caption from './Caption.svelte';
  import Catalogue from './Catalogue.svelte';
  import Company from './Company.svelte';
  import Heading from './Heading.svelte';
  import Landscape from './Landscape.svelte';
  import Roll from './Roll.svelte';

  let { view, hints }: TableProps<TableView> = $props();
  const making = $derived(view.step === 'setup' ? view.fairies.find(({ id }) => id === view.making) : undefined);
  const choosing = $derived(making && !making.inPlay.length);
  const sides = $derived(view.step !== 'setup' && view.step !== 'ended');
</script>

<div class="tale grow">
  <Heading {view} {making} />
  <!-- The fairies stand above the stage, so that the working of a pool never covers their blessings. -->
  {#if view.fairies.length}<Company {view} lit={view.roll?.fairy ?? making?.id} />{/if}

  <div class="stage">
    {#if choosing}
      <Catalogue {view} />
    {:else}
      <Landscape world={view.scene?.world} />
      <div class="side">
        {#if sides && view.challenges.length}
          <Panel title="In the way">
            <Few items={view.challenges}>{#snippet item(challenge)}<Challenge {challenge} />{/snippet}</Few>
          </Panel>
        {/if}
      </div>
      <div class="centre">
        {#if view.roll}
          <Roll roll={view.roll} spell={view.spells.find(({ id }) => id === view.roll?.spell)} {hints} />
        {:else if !view.scene}
          <Caption {view} {making} />
        {/if}
      </div>
      <div class="side">
        {#if sides && view.spells.length}
          <Panel title="Magic at work">
            <Few items={view.spells.toReversed()}>
              {#snippet item(spell)}<Spell {spell} terse={view.spells.length > 3} />{/snippet}
            </Few>
          </Panel>
        {/if}
      </div>
    {/if}
  </div>

  {#if view.moral && view.step !== 'ended'}
    <p class="moral row"><span class="label">The moral</span> <bdi class="voice one-line">{view.moral}</bdi></p>
  {/if}
</div>

<style>
  .tale {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
  }

  .stage {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.8em;
    min-height: 0;
  }

  /* The moon would otherwise shine through the dice. */
  .stage :global(.panel) {
    background-color: var(--card);
  }

  .side,
  .centre {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  .side {
    --few-gap: 0.6em;
    flex: 0 0 15.8em;
  }

  .centre {
    flex: 1;
    align-items: center;
  }

  .moral {
    flex: none;
    align-items: baseline;
    justify-content: center;
    gap: 0.8em;
  }

  .moral .label {
    flex: none;
  }

  .moral bdi {
    padding-inline-end: 0.2em;
    font-size: 1.3em;
  }
</style>
