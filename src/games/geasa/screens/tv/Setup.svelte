<script lang="ts">
  import Name from '../../../../renderer/ui/Name.svelte';
  import Steps from '../../../../renderer/ui/Steps.svelte';
  import { PHASE_WORDS, PHASES, type Phase } from '../../content/terms.ts';
  import type { TableView } from '../../views/table.ts';
  import Answers from './Answers.svelte';
  import Cards from './Cards.svelte';
  import Glade from './Glade.svelte';
  import Heading from './Heading.svelte';

  let { view, phase, hints }: { view: TableView; phase: Phase; hints: boolean } = $props();
  const { question, advice } = $derived(PHASE_WORDS[phase]);
  // Phones can answer before the console has got to the question.
  const unwritten = $derived(view.players.every(({ person, fae }) => !person.name && !person.story && !fae.name));
</script>

<Steps steps={PHASES.map((each) => PHASE_WORDS[each].name)} current={PHASES.indexOf(phase)} />
<Heading title={question} advice={hints ? advice : ''} />
{#if (phase === 'seats' || phase === 'first') && unwritten}
  <div class="gathering row grow">
    <Glade --glade="29em" />
    {#if view.players.length}
      <ol class="display">
        {#each view.players as { id, name, colour } (id)}<li class="row"><Name {name} {colour} /></li>{/each}
      </ol>
    {/if}
  </div>
{:else}
  <Cards players={view.players} lit={view.asking} fae={phase === 'fae' || phase === 'deals'}>
    {#snippet card(player, crowded)}<Answers {view} {player} {phase} {crowded} />{/snippet}
  </Cards>
{/if}

<style>
  .gathering {
    --gap: 4em;
    justify-content: center;
  }

  ol {
    max-width: 14em;
    font-size: 2.4em;
    line-height: 1.4;
  }
</style>
