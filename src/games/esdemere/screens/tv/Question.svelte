<!-- @component The foot of a duel: what the table is deciding now, and what each answer would bring. -->
<script lang="ts">
  import { shortened } from '../../../../engine/words.ts';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import { ARENA, ARENAS, STAT_NAMES } from '../../content/terms.ts';
  import type { Duel } from '../../views/duel.ts';
  import type { TableView } from '../../views/public.ts';
  import Held from '../parts/Held.svelte';
  import { STAT_ICONS } from '../parts/icons.ts';
  import Ladder from '../parts/Ladder.svelte';
  import { verdictOf } from '../parts/words.ts';

  let { view, duel }: { view: TableView; duel: Duel } = $props();
  const { name, colour } = $derived(duel.sides[duel.turn]);
  const sheets = $derived(view.characters.filter(({ id }) => duel.sides.some((side) => side.id === id)));
  const asked: Partial<Record<TableView['step'], string>> = $derived({
    stakes: 'In which arena?',
    facts: 'Which facts apply?',
    wager: `How much does ${name} wager?`,
    roll: `${name} rolls`,
    choice: `${name} chooses`,
    reserves: `${name} has one last roll, or may concede`,
  });
</script>

<footer class={view.step}>
  {#if duel.ending}
    <Flourish />
    <h2 class="verdict one-line">{verdictOf(duel)}</h2>
    {#each sheets as sheet (sheet.id)}
      <div class="held">
        <Held of={sheet} lead={sheets.length > 1 ? `${shortened(sheet.name, 24)} holds` : 'Experience to spend:'} />
      </div>
    {/each}
  {:else}
    <h2 class="one-line">{asked[view.step]}</h2>
    {#if view.step === 'stakes'}
      <div class="answers">
        {#each ARENAS as arena (arena)}
          {const { name, stat, aim } = ARENA[arena]}
          {const Icon = STAT_ICONS[stat]}
          <Panel>
            <Icon size="2.6em" strokeWidth={1.3} color="var(--accent)" />
            <h3>{name}</h3>
            <p class="voice faint">{STAT_NAMES[stat]}, {aim}</p>
          </Panel>
        {/each}
      </div>
    {:else if view.step === 'choice'}
      <div class="answers">
        {#each duel.options as { label, detail }, index (index)}
          <Panel {colour} title={index ? 'Or' : 'Either'}>
            <h3 class="clamp">{label}</h3>
            <p class="voice faint clamp">{detail}</p>
          </Panel>
        {/each}
      </div>
    {:else if duel.next}
      <Ladder odds={duel.next.odds} gives={duel.next.gives} />
    {/if}
  {/if}
</footer>

<style>
  footer {
    --die: 1.7em;
    --figure: 1.6em;
    --ladder-gap: 0.9em;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.5em;
    height: 11.4em;
  }

  h2 {
    flex: none;
    color: var(--accent);
    font-size: 1.5em;
    text-align: center;
  }

  /* The working of the ticks is laid over this. */
  .facts {
    justify-content: end;
  }

  .verdict {
    font-size: 3.4em;
  }

  .held {
    align-self: center;
    font-size: 1.3em;
  }

  .answers {
    --flex: 1;
    --panel-gap: 0.15em;
    display: flex;
    flex: 1;
    gap: 1.2em;
    min-height: 0;
    text-align: center;
  }

  .answers > :global(*) {
    justify-content: center;
  }

  .answers :global(svg) {
    align-self: center;
  }

  h3 {
    --lines: 1;
    font-size: 1.8em;
  }

  .voice {
    font-size: 1.15em;
  }
</style>
