<!-- @component The picture behind the stage. Outside a scene it shows both worlds, each melting into the other. -->
<script lang="ts">
  import { seeded } from '../../../../engine/dice.ts';
  import type { World } from '../../content/blessings.ts';
  import Town from './Town.svelte';
  import Wood from './Wood.svelte';

  let { world }: { world: World | undefined } = $props();

  const random = seeded(8);
  const STARS = Array.from({ length: 90 }, () => `M${(random() * 1480) | 0} ${((random() * 640) | 0) - 360}h.01`);
</script>

{#snippet plate(Scenery: typeof Town, name: World)}
  <svg class={[name, { half: !world }]} viewBox="0 -360 1480 840" preserveAspectRatio="xMidYMax slice">
    <path class="stars" d={STARS.slice(0, 70).join('')} stroke-width="2" />
    <path class="stars" d={STARS.slice(70).join('')} stroke-width="3.6" />
    <Scenery />
  </svg>
{/snippet}

<div aria-hidden="true">
  {#if world !== 'fairy'}{@render plate(Town, 'mortal')}{/if}
  {#if world !== 'mortal'}{@render plate(Wood, 'fairy')}{/if}
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  div {
    mask:
      linear-gradient(transparent, #000 14%, #000 92%, transparent),
      linear-gradient(90deg, transparent, #000 4%, #000 96%, transparent);
    mask-composite: intersect;
  }

  .mortal {
    background: linear-gradient(#12142e, #39346c 38%, #7d5482 60%, #c9807a 80%);
  }

  .fairy {
    background: linear-gradient(#120f2e, #1b3152 50%, #2f7f78 88%);
  }

  .fairy.half {
    mask: linear-gradient(90deg, transparent 38%, #000 58%);
  }

  .stars {
    stroke: #f6eedb;
    stroke-linecap: round;
    opacity: 0.65;
  }
</style>
