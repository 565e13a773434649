<!-- @component What madness or depression means for its sufferer, for a phone or paper. -->
<script lang="ts">
  import type { AfflictionView } from '../../views/parts.ts';
  import Seal from './Seal.svelte';

  let { affliction }: { affliction: AfflictionView } = $props();
  const { kind, suspended, label, left, ends } = $derived(affliction);
</script>

<div class="row" style:--gap="0.7em">
  <span class="bad"><Seal id={kind} art={kind} small /></span>
  <p>
    <b class="bad">{label}.</b>
    {left}, until {ends.toLowerCase()}.
    {#if kind === 'madness'}
      You are out of play, unless true love, friendship or your true name brings you back.
    {:else if suspended}
      The −5 returns when your attacker flees or dies. Significant damage ends it.
    {:else}
      Take 5 from every roll. An attack rouses you, and love, friendship or your true name may heal you.
    {/if}
  </p>
</div>
