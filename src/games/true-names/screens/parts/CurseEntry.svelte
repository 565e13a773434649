<!-- @component A curse in full, for a phone or paper. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import { AUTHORITIES } from '../../content/terms.ts';
  import type { CurseView } from '../../views/parts.ts';
  import Seal from './Seal.svelte';

  let { curse }: { curse: CurseView } = $props();
  const { id, bearer, caster, text, offence, authority, nature, mishap, left, ends } = $derived(curse);
</script>

<div class="row curse" style:--gap="0.7em">
  <Seal {id} art={authority} small />
  <div class="grow">
    <p><b>On <bdi>{bearer.name}</bdi></b>, laid by <bdi>{caster}</bdi> in the name of {AUTHORITIES[authority].name}</p>
    {#if text}<p class="voice" dir="auto">“{text}”</p>{/if}
    <p class="faint">{nature}. {capitalised(left)}{ends && `, until ${ends.toLowerCase()}`}.</p>
    {#if offence}<p><b>The offence:</b> <bdi>{offence}</bdi></p>{/if}
    {#if mishap}<p><b>Mishap:</b> <bdi>{mishap}</bdi></p>{/if}
  </div>
</div>

<style>
  .curse {
    align-items: start;
    break-inside: avoid;
  }
</style>
