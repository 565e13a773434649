<!-- @component The scene or the conflict, in a line or two. -->
<script lang="ts">
  import { listed } from '../../../../engine/words.ts';
  import { CONFLICT_STEPS, ELEMENT_WORDS } from '../../content/terms.ts';
  import type { TableView } from '../../views/table.ts';

  let { view }: { view: TableView } = $props();
  const { conflict, step } = $derived(view);
  const npps = $derived(view.npps.filter(({ inScene }) => inScene));
</script>

<div class="grow">
  {#if conflict}
    <p class="row wrap tally">
      <span class="label">{CONFLICT_STEPS[step as keyof typeof CONFLICT_STEPS]}</span>
      {#if conflict.element}
        <b>{ELEMENT_WORDS[conflict.element].name} {conflict.target}</b>
        <b class="good">Successes {conflict.successes}</b>
        <b class="bad">Failures {conflict.failures}</b>
        {#if conflict.magic}<b>Fae magic</b>{/if}
      {/if}
      {#if conflict.stakes}<bdi class="one-line voice grow">{conflict.stakes}</bdi>{/if}
    </p>
  {:else if view.spotlight}
    <p class="clamp"><span class="label">Scene {view.scenes}</span> <bdi class="voice">{view.setting}</bdi></p>
    {#if npps.length}
      <p class="clamp faint">
        <span class="label">NPPs</span>
        {listed(npps.map(({ name, runnerName }) => `${name} (${runnerName})`))}
      </p>
    {/if}
  {:else}
    <p class="label">{step === 'epilogue' ? 'Epilogue' : view.scenes ? 'Between scenes' : 'The opening'}</p>
  {/if}
</div>

<style>
  div {
    flex-basis: 16em;
  }

  .tally {
    --gap: 0 0.8em;
    align-items: baseline;
  }

  .tally .one-line {
    flex-basis: 10em;
  }
</style>
