<!-- @component The foot of a roll: the keeps to choose from, a spell's menu, or what came of it. -->
<script lang="ts">
  import { capitalised, listed } from '../../../../engine/words.ts';
  import Few from '../../../../renderer/ui/Few.svelte';
  import Track from '../../../../renderer/ui/Track.svelte';
  import type { RollView } from '../../views/roll.ts';
  import type { SpellView } from '../../views/spells.ts';
  import Glyph from '../parts/Glyph.svelte';

  let { roll, spell, hints }: { roll: RollView; spell: SpellView | undefined; hints: boolean } = $props();
  const { choices, menu, keep, progress, magic } = $derived(roll);

  const verdict = $derived.by(() => {
    if (!keep) return magic ? 'The magic does not answer' : 'It is not enough';
    if (magic) return spell?.title ?? 'The magic is too thin to hold';
    if (progress?.finished) return `${progress.finished}!`;
    return keep.effect ? 'Success' : 'Success, barely';
  });
</script>

{#if choices.length}
  <Few items={choices}>
    {#snippet item({ kept, gains }, index)}
      <p class={['choice row', { proposed: !index }]}>
        <span class="one-line">{index ? 'Or keep' : 'Keep'} <b>{listed(kept)}</b></span>
        <span class="gains">{gains}</span>
      </p>
    {/snippet}
  </Few>
  {#if hints && choices.length < 3}
    <p class="hint faint one-line">Each die left over is 1 effect. A 6 there brings Fortune, and a 1 Misfortune.</p>
  {/if}
{:else if menu.length}
  <ul class="menu">
    {#each menu as { level, name, gives, spare, why } (level)}
      <li class={{ faint: why }}>
        <b class="one-line">{level} · {name}</b>
        <span class="clamp">{why ? 'out of reach' : [gives, spare].filter(Boolean).join(', ')}</span>
      </li>
    {/each}
  </ul>
{:else}
  <p class="verdict row">
    <b class={['display one-line', keep && (spell || !magic) ? 'good' : 'bad']}>
      {#if spell}<Glyph of={spell.magic} />{/if}
      {verdict}
    </b>
    {#if keep?.fortune}<span class="good"><Glyph of="Fortune" /> +{keep.fortune} Fortune</span>{/if}
    {#if keep?.misfortune}<span class="bad"><Glyph of="Misfortune" /> +{keep.misfortune} Misfortune</span>{/if}
  </p>
  {#if spell}<p class="one-line">{capitalised(spell.facts.join(' · '))}</p>{/if}
  {#if progress}
    <p class="progress row">
      <bdi class="one-line">{progress.name}</bdi>
      <span class="track"><Track value={progress.marked} most={progress.track} /></span>
      <b>{progress.marked} of {progress.track}</b>
    </p>
  {/if}
{/if}

<style>
  .choice {
    justify-content: space-between;
    padding: 0.05em 0.7em;
    border: max(1px, 0.05em) solid var(--line);
    border-radius: 0.6em 0.15em;
    font-size: 1.15em;
  }

  .proposed {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }

  .gains,
  .hint,
  .verdict span,
  .progress b {
    flex: none;
  }

  .menu {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4em;
  }

  li {
    padding: 0.25em 0.3em;
    border: max(1px, 0.05em) solid var(--accent);
    border-radius: 0.6em 0.15em;
    line-height: 1.25;
  }

  li.faint {
    border: max(1px, 0.05em) dashed var(--line);
  }

  .verdict,
  .progress {
    --glyph: currentColor;
    flex: none;
    justify-content: center;
    gap: 1em;
  }

  .verdict b {
    font-size: 1.8em;
    line-height: 1.3;
  }

  .track {
    flex: 0 0 12em;
  }
</style>
