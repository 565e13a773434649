<!-- @component The words over the picture while no scene is running. -->
<script lang="ts">
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import type { FairyView, TableView } from '../../views/table.ts';

  let { view, making }: { view: TableView; making: FairyView | undefined } = $props();

  const passage = $derived.by(() => {
    if (view.step !== 'setup') return view.closing || (view.step === 'between' ? 'Where does the tale go next?' : '');
    if (making) return 'What is your name? What one failing is your curse? And who do mortals take you for?';
    return view.fairies.length
      ? 'Is everyone here? Then the tale needs only a moral, and a place to begin.'
      : 'There were fairies who lived in two worlds, each of them blessed and each of them cursed.';
  });
</script>

<div class="caption">
  {#if passage}<p class={['voice clamp', { long: passage.length > 110 }]} dir="auto">{passage}</p>{/if}
  <Flourish />
  {#if view.step === 'ended' && view.moral}
    <p class="label">And its moral was</p>
    <p class="moral display clamp" dir="auto">{view.moral}</p>
  {/if}
</div>

<style>
  .caption {
    --shade: color-mix(in srgb, var(--card) 82%, transparent);
    display: grid;
    gap: 0.5em;
    max-width: 44em;
    margin-top: 0.8em;
    padding: 0.4em 1.5em;
    border-radius: 3em;
    background: var(--shade);
    box-shadow: 0 0 1.6em 1.2em var(--shade);
    text-align: center;
    text-wrap: balance;
  }

  .voice {
    --lines: 3;
    font-size: 1.8em;
  }

  .long {
    --lines: 4;
    font-size: 1.35em;
  }

  .moral {
    font-size: 2.1em;
  }
</style>
