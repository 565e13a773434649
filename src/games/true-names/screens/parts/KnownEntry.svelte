<!-- @component A name that a character knows, for a phone or paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised } from '../../../../engine/words.ts';
  import type { LedgerEntry } from '../../views/parts.ts';
  import Seal from './Seal.svelte';

  interface Props {
    entry: Omit<LedgerEntry, 'callers' | 'colour'>;
    /** What stands in for a true name that is not given. */
    blank: string;
    children: Snippet;
  }

  let { entry, blank, children }: Props = $props();
</script>

<div class="row entry" style:--gap="0.7em">
  <Seal id={entry.id} small />
  <div class="grow">
    <p><b><bdi>{capitalised(entry.name)}</bdi></b> <span class="faint">· {entry.kind}</span></p>
    <p class={entry.trueName ? 'voice name' : 'faint'} dir="auto">{entry.trueName || blank}</p>
    {#if entry.about}<p class="faint" dir="auto">{entry.about}</p>{/if}
    {@render children()}
  </div>
</div>

<style>
  .entry {
    align-items: start;
    break-inside: avoid;
  }

  .name {
    color: var(--accent);
    font-size: 1.35em;
  }
</style>
