<!-- @component A name in its colour, behind its emblem, shortened to the room that it has. -->
<script lang="ts">
  import { colourOf } from './colours.ts';
  import Emblem from './Emblem.svelte';

  interface Props {
    name: string;
    colour: number | null;
    /** Beside a portrait, which has the emblem already. */
    bare?: boolean;
  }

  let { name, colour, bare = false }: Props = $props();
</script>

<span class="name" style:color={colour === null ? undefined : colourOf(colour)}>
  {#if colour !== null && !bare}<Emblem {colour} />{/if}
  <bdi class="one-line">{name}</bdi>
</span>

<style>
  .name {
    display: inline-flex;
    align-items: baseline;
    gap: 0.3em;
    min-width: 0;
    max-width: 100%;
    vertical-align: bottom;
    font-weight: 600;
  }

  .name :global(svg) {
    align-self: center;
  }

  :global(.paper) bdi {
    white-space: normal;
  }
</style>
