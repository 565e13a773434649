<!-- @component What a spell has left in play. When `terse`, an emblem stands for the caster, to leave the line to the facts. -->
<script lang="ts">
  import { capitalised, shortened } from '../../../../engine/words.ts';
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Emblem from '../../../../renderer/ui/Emblem.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { SpellView } from '../../views/spells.ts';
  import Glyph from './Glyph.svelte';

  let { spell, terse = false }: { spell: SpellView; terse?: boolean } = $props();
</script>

<div class="spell" style:--glyph={colourOf(spell.colour)}>
  <b class="clamp"><Glyph of={spell.magic} /> <bdi>{spell.title}</bdi></b>
  <span class={['faint', terse ? 'one-line' : 'clamp']}>
    {#if terse}<Emblem colour={spell.colour} />{:else}<Name
        name={shortened(spell.casterName, 14)}
        colour={spell.colour}
      /> ·{/if}
    {capitalised(spell.facts.join(' · '))}
  </span>
</div>

<style>
  .spell {
    min-width: 0;
  }
</style>
