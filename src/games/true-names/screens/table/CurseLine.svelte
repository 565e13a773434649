<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { CurseView } from '../../views/parts.ts';
  import Seal from '../parts/Seal.svelte';

  let { curse, full = false }: { curse: CurseView; full?: boolean } = $props();
  const { id, bearer, caster, authority, text, nature, mishap, left } = $derived(curse);
</script>

<div class="row curse" style:--gap="0.7em">
  <span class="bad"><Seal {id} art={authority} small /></span>
  <div class="grow">
    <h3><Name name={capitalised(bearer.name)} colour={bearer.colour} /></h3>
    <p class="voice clamp">{text ? `“${text}”` : nature}</p>
    <p class="faint clamp">{capitalised(left)}{full ? `. ${text && `${nature}. `}Laid by ${caster}.` : ''}</p>
    {#if full && mishap}<p class="clamp"><b>Mishap:</b> {mishap}</p>{/if}
  </div>
</div>

<style>
  .curse {
    align-items: start;
  }

  h3 {
    font-size: 1.15em;
  }
</style>
