<script lang="ts">
  import { countedDice, listed } from '../../../../engine/words.ts';
  import Steps from '../../../../renderer/ui/Steps.svelte';
  import { CONFLICT_STEPS } from '../../content/terms.ts';
  import type { ConflictView } from '../../views/conflict.ts';
  import type { TableView } from '../../views/table.ts';
  import { isolated, playerIn } from '../lookup.ts';
  import ElementChoice from './ElementChoice.svelte';
  import Tally from './Tally.svelte';

  let { view, conflict, hints }: { view: TableView; conflict: ConflictView; hints: boolean } = $props();
  const { step } = $derived(view);
  const [star, ...others] = $derived(conflict.parts);

  function names(ids: string[], joiner: 'and' | 'or'): string {
    return listed(
      ids.map((id) => isolated(playerIn(view, id).name)),
      joiner,
    );
  }

  const call = $derived.by(() => {
    if (step === 'element') return 'Which Element is this about?';
    if (step === 'outcome') return `${names(conflict.narrators, 'or')} tells what happens`;
    const owing = view.players.filter(({ owes, away }) => owes && !away);
    if (step === 'reroll') return owing.map(({ id, owes }) => `${names([id], 'and')} re-rolls ${owes}`).join(' · ');
    const { id, owes } = playerIn(view, conflict.turn);
    return `${names([id], 'and')}: ${owes ? `roll ${countedDice(owes)} first` : 'bid or pass'}`;
  });

  const advice = $derived(
    {
      element: 'The spotlight’s value in it becomes the target. In a dispute, the others decide.',
      bidding: 'The bidding ends when the side that is behind passes. A tie goes against the spotlight.',
      outcome: '',
      reroll: 'The spotlight re-rolls all that they bid. The others re-roll only their failures.',
    }[step as keyof typeof CONFLICT_STEPS],
  );
  const aside = $derived(
    conflict.magic && step === 'outcome'
      ? `The magic of ${conflict.magic.faeName}${conflict.magic.power && `: ${conflict.magic.power}`}`
      : view.latest,
  );
</script>

<Steps steps={Object.values(CONFLICT_STEPS)} current={Object.keys(CONFLICT_STEPS).indexOf(step)} />
<header>
  <p class="one-line label"><bdi>{star!.role}</bdi> faces {listed(others.map(({ role }) => isolated(role)))}</p>
  {#if conflict.stakes}<p class="one-line voice stakes">At stake: <bdi>{conflict.stakes}</bdi></p>{/if}
</header>
{#if step === 'element'}<ElementChoice {conflict} />{:else}<Tally {conflict} settled={step !== 'bidding'} />{/if}
<footer>
  <h1 class="one-line" style:font-size="{call.length > 60 ? 1.4 : 2.2}em">{call}</h1>
  <p class={['one-line voice', aside ? 'told' : 'faint']} dir="auto">{aside || (hints ? advice : '')}</p>
</footer>

<style>
  header,
  footer {
    flex: none;
    text-align: center;
  }

  .stakes {
    font-size: 1.7em;
  }

  footer p {
    height: 1.35em;
    font-size: 1.2em;
  }

  .told {
    color: var(--accent);
  }
</style>
