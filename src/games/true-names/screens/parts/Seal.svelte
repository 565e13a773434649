<!-- @component A round seal, `--seal` wide, in the colour of the text. Each id has its own sigil and rim. -->
<script lang="ts">
  import type { Art } from '../../views/stage.ts';
  import { DRAWINGS, runesOf, sigilOf, STAR } from './drawings.ts';

  interface Props {
    id: string;
    art?: Art;
    /** Without the rim of runes, for a seal no taller than a few lines. */
    small?: boolean;
    broken?: boolean;
  }

  let { id, art = 'sigil', small = false, broken = false }: Props = $props();
  const RUNES = 36;
  const drawing = $derived(art === 'sigil' ? sigilOf(id) : DRAWINGS[art]);
</script>

<svg class={{ small, broken }} viewBox={small ? '-72 -72 144 144' : '-100 -100 200 200'} aria-hidden="true">
  {#if !small}
    <circle class="beads" r="97" />
    <circle class="rim" r="92" />
    {#each runesOf(id, RUNES) as d, index (index)}
      <path class="fine" {d} transform="rotate({(index * 360) / RUNES}) translate(0 -82)" />
    {/each}
    <circle class="fine" r="72" />
  {/if}
  <circle class="rim" r="68" />
  {#if art === 'sigil'}<path class="star" d={STAR} />{/if}
  {#each drawing.mirrored ? [1, -1] : [1] as side (side)}
    <g transform="scale({side} 1)">
      <path class="shapes" d={drawing.shapes} />
      <path d={drawing.lines} />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--seal, 3em);
    height: var(--seal, 3em);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .small {
    stroke-width: 3.5;
  }

  .fine,
  .star {
    stroke-width: 0.8;
  }

  .star {
    opacity: 0.4;
  }

  .beads {
    stroke-dasharray: 0 5.079;
  }

  .broken .rim {
    stroke-dasharray: 58 14 21 9;
  }

  .shapes {
    fill: currentColor;
    fill-opacity: 0.18;
  }

  :global(.paper) .shapes {
    fill: none;
  }
</style>
