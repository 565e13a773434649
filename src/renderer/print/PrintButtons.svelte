<!-- @component Chooses the paper, and prints whatever the page shows beside it. -->
<script lang="ts">
  import type { Paper } from '../../protocol/calls.ts';
  import { ask, host } from '../console/host.ts';
  import { place } from '../console/place.svelte.ts';
  import { keep, recall } from '../ui/kept.ts';
  import { inchesOf, paperFor, sidesOf } from './paper.ts';

  let { name, margin, size }: { name: string; margin: string; size?: string } = $props();
  let paper = $state(recall<Paper>('paper') ?? paperFor(navigator.language));

  $effect(() => {
    const [width, height] = sidesOf(paper, size);
    const style = document.createElement('style');
    style.textContent = `@page { size: ${size ?? paper}; margin: ${margin} }
      :root { --paper-width: ${width}; --paper-height: ${height}; --paper-margin: ${margin} }`;
    document.head.append(style);
    return () => style.remove();
  });

  async function print(as: 'print' | 'pdf'): Promise<void> {
    await document.fonts.ready;
    if (host.frame?.desktop)
      return void ask('desktop', { do: as, name, paper, inches: size ? inchesOf(size) : undefined });
    if (as === 'pdf') place.say('In the print dialog, choose “Save as PDF” as the destination.');
    window.print();
  }
</script>

{#if !size}
  <label>
    <span class="label">Paper</span>
    <select bind:value={paper} onchange={() => keep('paper', paper)}>
      <option>A4</option>
      <option>Letter</option>
    </select>
  </label>
{/if}
<div class="row wrap" style:--gap="0.3em">
  <button class="primary" onclick={() => print('print')}>Print…</button>
  <button onclick={() => print('pdf')}>Save as PDF</button>
</div>
