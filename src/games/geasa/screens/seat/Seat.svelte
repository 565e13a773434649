<script lang="ts">
  import type { SeatProps } from '../../../../renderer/ui/screens.ts';
  import SeatText from '../../../../renderer/ui/SeatText.svelte';
  import { FAE_NAMES, NATURES, WANTS, WEAKNESSES } from '../../content/ideas/fae.ts';
  import { GOALS, PERSON_NAMES, STORIES } from '../../content/ideas/persons.ts';
  import type { SeatView } from '../../views/seat.ts';
  import Elements from './Elements.svelte';
  import { freshId } from './ids.ts';
  import InPlay from './InPlay.svelte';
  import Supports from './Supports.svelte';

  let { view, act }: SeatProps<SeatView> = $props();

  const FAE_QUESTIONS = [
    ['name', "Fae's name", FAE_NAMES],
    ['who', 'Who are you?', NATURES],
    ['want', 'What do you want?', WANTS],
    ['weakness', 'What makes you weak?', WEAKNESSES],
  ] as const;
</script>

{#if view.player}
  {const { id: player, person, fae, goals, closing } = $derived(view.player)}
  {#if view.step === 'epilogue'}
    <section class="card">
      <SeatText
        name="closing"
        label="How does it end for you?"
        value={closing ?? ''}
        long
        save={(text) => act({ type: 'closeStory', player, text })}
      />
    </section>
  {/if}
  <InPlay {view} player={view.player} />

  <section class="card stack">
    <h2>Your Person</h2>
    <SeatText
      name="name"
      label="Person's name"
      value={person.name}
      ideas={PERSON_NAMES}
      save={(name) => act({ type: 'describePerson', player, name })}
    />
    <SeatText
      name="story"
      label="Story"
      value={person.story}
      long
      ideas={STORIES}
      save={(story) => act({ type: 'describePerson', player, story })}
    />
  </section>

  <Elements player={view.player} fixed={view.step !== 'setup' && !!view.player.elements} {act} />

  <section class="card stack">
    <h2>Goals</h2>
    {#each goals as { id: goal, text }, index (goal)}
      <SeatText
        name="goal:{goal}"
        label="Goal {index + 1}"
        value={text}
        save={(text) =>
          act(text.trim() ? { type: 'rewordGoal', player, goal, text } : { type: 'removeGoal', player, goal })}
      />
    {/each}
    <SeatText
      name="goal"
      label="A new Goal"
      value=""
      ideas={GOALS}
      save={(text) => act({ type: 'addGoal', player, goal: freshId('goal'), text })}
    />
  </section>

  <Supports player={view.player} settingUp={view.step === 'setup'} {act} />

  <section class="card stack">
    <h2>Your Fae</h2>
    {#each FAE_QUESTIONS as [field, label, ideas] (field)}
      <SeatText
        name="fae:{field}"
        {label}
        value={fae[field]}
        {ideas}
        save={(text) => act({ type: 'describeFae', player, [field]: text })}
      />
    {/each}
  </section>
{:else}
  <p>This seat has been taken away. Ask at the laptop for another.</p>
{/if}
