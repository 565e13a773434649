<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { CurseView } from '../../views/parts.ts';
  import Sealed from './Sealed.svelte';

  let { curse, full = false, large = false }: { curse: CurseView; full?: boolean; large?: boolean } = $props();
  const { id, bearer, caster, authority, text, nature, mishap, left } = $derived(curse);
</script>

<Sealed {id} art={authority} {large} tone="bad">
  <h3><Name name={capitalised(bearer.name)} colour={bearer.colour} /></h3>
  <p class="voice clamp">{text ? `“${text}”` : nature}</p>
  <p class="faint clamp" style:--lines={full ? 3 : 2}>
    {capitalised(left)}{full ? `. ${text && `${nature}. `}Laid by ${caster}.` : ''}
  </p>
  {#if full && mishap}<p class="clamp"><b>Mishap:</b> {mishap}</p>{/if}
</Sealed>
