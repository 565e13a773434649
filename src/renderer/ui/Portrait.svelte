<!-- @component A cast member's picture in a round frame, `--portrait` wide. Without one, their emblem. -->
<script lang="ts">
  import { colourOf } from './colours.ts';
  import Emblem from './Emblem.svelte';
  import { usePictures } from './pictures.ts';

  let { id, colour }: { id: string; colour: number | null } = $props();
  const pictures = usePictures();
  const src = $derived(pictures(`portrait:${id}`));
</script>

<span class="portrait" style:color={colourOf(colour)}>
  {#if src}<img {src} alt="" />{:else}<span><Emblem {colour} /></span>{/if}
</span>

<style>
  .portrait {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--portrait, 2.5em);
    height: var(--portrait, 2.5em);
    padding: 0.12em;
    border: max(1px, 0.07em) solid;
    border-radius: 50%;
    background: radial-gradient(color-mix(in srgb, currentColor 24%, transparent), transparent 75%);
  }

  span span {
    display: grid;
    font-size: calc(var(--portrait, 2.5em) * 0.6);
  }

  img {
    width: 100%;
    height: 100%;
    min-height: 0;
    border-radius: 50%;
    object-fit: cover;
  }
</style>
