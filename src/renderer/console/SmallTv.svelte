<!-- @component The TV, small. It is drawn at 720p and shrunk, since browsers will not set text at four pixels. -->
<script lang="ts">
  import type { TableFrame } from '../../protocol/frames.ts';
  import Tv from '../table/Tv.svelte';
  import { gallery } from './host.ts';

  let { frame }: { frame: TableFrame } = $props();
  let width = $state(0);
</script>

<div class="small" bind:clientWidth={width} inert aria-hidden="true">
  <div style:scale={width / 1280}><Tv {frame} {gallery} still /></div>
</div>

<style>
  .small {
    position: relative;
    flex: none;
    aspect-ratio: 16 / 9;
    overflow: clip;
    border-radius: 0.5em;
    background: #0d0c1a;
  }

  .small div {
    position: absolute;
    width: 1280px;
    height: 720px;
    contain: strict;
    transform-origin: 0 0;
  }
</style>
