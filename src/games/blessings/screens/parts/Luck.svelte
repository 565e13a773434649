<!-- @component A fairy's Fortune and Misfortune. Without `named`, the signs stand for the words. -->
<script lang="ts">
  import type { FairyView } from '../../views/table.ts';
  import Glyph from './Glyph.svelte';

  let { fairy, named = false }: { fairy: FairyView; named?: boolean } = $props();
</script>

{#each [['Fortune', fairy.fortune, 'good'], ['Misfortune', fairy.misfortune, 'bad']] as const as [name, count, tone] (name)}
  <span class={['luck', count ? tone : 'faint']}>
    <Glyph of={name} /> <b class="display">{count}</b> <span class={{ unseen: !named }}>{name}</span>
  </span>
{/each}

<style>
  .luck {
    --glyph: currentColor;
    position: relative;
    flex: none;
    white-space: nowrap;
  }

  b {
    font-size: var(--luck, 1em);
  }
</style>
