<!-- @component A framed plate on the TV. It is a column; `lit` marks the one whose turn it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { colourOf } from './colours.ts';

  interface Props {
    title?: string;
    colour?: number | null;
    lit?: boolean;
    children: Snippet;
  }

  let { title, colour = null, lit = false, children }: Props = $props();
</script>

<section class={['panel', { lit }]} style:--own={colourOf(colour)}>
  {#if title}<h2 class="label one-line">{title}</h2>{/if}
  {@render children()}
</section>

<style>
  .panel {
    position: relative;
    display: flex;
    flex: var(--flex, 0 1 auto);
    flex-direction: column;
    gap: var(--panel-gap, 0.35em);
    min-width: 0;
    min-height: 0;
    padding: var(--panel-padding, 0.7em 0.9em);
    border: max(1px, 0.05em) solid color-mix(in srgb, var(--own) 38%, transparent);
    border-radius: 0.9em 0.2em;
    background: linear-gradient(color-mix(in srgb, var(--own) 10%, transparent), transparent 6em)
      color-mix(in srgb, var(--card) 82%, transparent);
  }

  /* A small jewel set in the top edge. */
  .panel::before {
    content: '';
    position: absolute;
    top: -0.2em;
    left: calc(50% - 0.18em);
    width: 0.36em;
    height: 0.36em;
    rotate: 45deg;
    background: var(--own);
  }

  .lit {
    border-color: var(--own);
    outline: 0.14em solid var(--own);
    box-shadow: 0 0 1.4em color-mix(in srgb, var(--own) 35%, transparent);
  }

  h2 {
    flex: none;
  }
</style>
