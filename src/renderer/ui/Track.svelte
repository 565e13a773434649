<!-- @component So many out of so many, as notches while they can be counted. Put the number beside it. -->
<script lang="ts">
  import { colourOf } from './colours.ts';

  let { value, most, colour = null }: { value: number; most: number; colour?: number | null } = $props();
  const notches = $derived(Math.max(1, Math.min(most, 30)));
  const filled = $derived(Math.ceil((value / Math.max(1, most)) * notches));
</script>

<span class="track" role="img" aria-label="{value} of {most}" style:color={colourOf(colour)}>
  {#each { length: notches }, index (index)}<span class={{ filled: index < filled }}></span>{/each}
</span>

<style>
  .track {
    display: flex;
    flex: none;
    gap: 0.16em;
    width: 100%;
    height: var(--track, 0.8em);
  }

  span span {
    flex: 1;
    border: max(1px, 0.05em) solid;
    border-radius: 0.4em 0.1em;
    opacity: 0.5;
    transition:
      background 0.4s,
      opacity 0.4s;
  }

  span .filled {
    background: currentColor;
    opacity: 1;
  }
</style>
