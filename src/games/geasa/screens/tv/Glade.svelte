<!-- @component A door in an old tree, under the moon: the picture for the moments when nothing is happening yet. -->
<script lang="ts" module>
  import { seeded } from '../../../../engine/dice.ts';

  const random = seeded(11);
  const limbs: { d: string; width: number }[] = [];
  const leaves: string[] = [];

  function grow(x: number, y: number, angle: number, length: number, depth: number): void {
    const toward = (turn: number, reach: number): [number, number] => [
      x + Math.sin(angle + turn) * reach,
      y - Math.cos(angle + turn) * reach,
    ];
    const [tipX, tipY] = toward(0, length);
    limbs.push({
      d: `M${x} ${y}Q${toward((random() - 0.5) * 1.1, length / 2).join(' ')} ${tipX} ${tipY}`,
      width: 0.9 * 1.7 ** depth,
    });
    if (depth < 2) leaves.push(`translate(${tipX} ${tipY}) rotate(${random() * 360})`);
    if (!depth) return;
    for (const side of [-1, 1])
      grow(tipX, tipY, angle + side * (0.25 + random() * 0.4), length * (0.62 + random() * 0.16), depth - 1);
  }
  for (const angle of [-1.15, -0.45, 0.3, 1.1]) grow(200 + angle * 12, 222, angle, 58, 4);

  const FIREFLIES = Array.from({ length: 16 }, () => [50 + random() * 300, 215 + random() * 95] as const);
  const TOADSTOOLS = [
    [92, 326, 1.2],
    [116, 332, 0.8],
    [282, 331, 0.9],
    [306, 325, 1.3],
    [326, 320, 0.7],
  ];
</script>

<svg viewBox="0 0 400 380" aria-hidden="true">
  <circle class="halo" cx="200" cy="180" r="176" />
  <circle class="moon" cx="200" cy="180" r="160" />
  <circle class="ring" cx="200" cy="180" r="168" />
  {#each limbs as { d, width }, index (index)}<path class="limb" {d} stroke-width={width} />{/each}
  {#each leaves as transform (transform)}<path class="leaf" d="M0 0c3-4 8-4 11 0C8 4 3 4 0 0z" {transform} />{/each}
  <path
    class="wood"
    d="M180 212c6 12 14 12 20 2 6 10 14 10 20-2l4 10c-4 30-2 74 22 92 40 2 78 2 122 6-40 36-104 52-168 52S72 356 32 320c44-4 82-4 122-6 24-18 26-62 22-92z"
  />
  <path class="light" d="M186 322v-30c0-20 28-20 28 0v30z" />
  <path class="spill" d="M186 322h28l26 42c-26 6-54 6-80 0z" />
  <path class="limb" d="M200 278v44M186 298h28" stroke-width="1.6" />
  {#each TOADSTOOLS as [x, y, scale] (x)}
    <path class="light cap" d="M-10-9c0-13 20-13 20 0H2l1 9h-6l1-9z" transform="translate({x} {y}) scale({scale})" />
  {/each}
  {#each FIREFLIES as [cx, cy] (cx)}<circle class="light firefly" {cx} {cy} r="1.4" />{/each}
</svg>

<style>
  svg {
    flex: none;
    width: var(--glade, 24em);
  }

  .halo {
    fill: var(--accent);
    opacity: 0.05;
  }

  .moon {
    fill: #453a78;
  }

  .ring {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-dasharray: 0 7;
    stroke-linecap: round;
  }

  .wood {
    fill: #08070f;
  }

  .limb {
    fill: none;
    stroke: #08070f;
    stroke-linecap: round;
  }

  .leaf,
  .light,
  .spill {
    fill: var(--accent);
  }

  .leaf,
  .cap {
    opacity: 0.75;
  }

  .spill {
    opacity: 0.14;
  }

  .firefly {
    stroke: color-mix(in srgb, var(--accent) 22%, transparent);
    stroke-width: 5;
  }
</style>
