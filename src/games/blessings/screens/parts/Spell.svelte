<!-- @component What a spell has left in play. Its facts are shortened to `--facts` lines. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { SpellView } from '../../views/spells.ts';
  import Glyph from './Glyph.svelte';

  let { spell }: { spell: SpellView } = $props();
</script>

<div class="spell" style:--glyph={colourOf(spell.colour)}>
  <b class="clamp"><Glyph of={spell.magic} /> <bdi>{spell.title}</bdi></b>
  <span class="facts clamp faint">
    <Name name={spell.casterName} colour={spell.colour} /> · {capitalised(spell.facts.join(' · '))}
  </span>
</div>

<style>
  .spell {
    min-width: 0;
  }

  .facts {
    --lines: var(--facts, 99);
  }
</style>
