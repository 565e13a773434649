<!-- @component A conflict, as a duel of two rows of knives. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Steps from '../../../../renderer/ui/Steps.svelte';
  import type { Step } from '../../state.ts';
  import type { Duel } from '../../views/duel.ts';
  import type { TableView } from '../../views/public.ts';
  import Clock from '../parts/Clock.svelte';
  import { PANES } from '../parts/icons.ts';
  import { headingOf, placeInYear } from '../parts/words.ts';
  import Duellist from './Duellist.svelte';
  import Moment from './Moment.svelte';
  import Question from './Question.svelte';

  let { view, duel }: { view: TableView; duel: Duel } = $props();
  const { Icon, glass } = $derived(PANES[view.episode - 1]!);
  const steps: Step[] = $derived(
    view.step === 'reserves'
      ? ['stakes', 'facts', 'reserves', 'experience']
      : ['stakes', 'facts', 'wager', 'roll', 'choice', 'experience'],
  );
</script>

<div class="duel grow">
  <header class="row">
    <Icon size="2.4em" color={glass} strokeWidth={1.4} />
    <div class="grow">
      <p class="label">{placeInYear(view)}</p>
      <p class="display one-line">{headingOf(view)}</p>
    </div>
    <Steps steps={steps.map(capitalised)} current={steps.indexOf(view.step)} />
    <div class="grow hour"><Clock clock={view.clock!} /></div>
  </header>

  <h1 class="voice clamp">{duel.stakes ? `“${duel.stakes}”` : view.scene?.title || 'Glass knives are drawn'}</h1>

  <div class="sides">
    <Duellist {duel} index={0} />
    <Moment {duel} step={view.step} />
    <Duellist {duel} index={1} />
  </div>

  <Question {view} {duel} />
</div>

<style>
  .duel {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.7em;
  }

  header {
    --gap: 0.7em;
    flex: none;
  }

  .hour {
    --sandglass: 1.8em;
    display: flex;
    justify-content: end;
  }

  h1 {
    font-size: 1.7em;
    text-align: center;
  }

  .sides {
    --few-gap: 0;
    --panel-gap: 0.2em;
    --panel-padding: 0.6em 1.1em;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 13em minmax(0, 1fr);
    gap: 1em;
    min-height: 0;
    max-height: 24em;
  }
</style>
