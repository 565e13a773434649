<!-- @component The Fairy World: a hollow hill in a moonlit wood, on a ground 1480 wide that ends at 480. -->
<script lang="ts">
  import { between, seeded } from '../../../../engine/dice.ts';

  const random = seeded(21);

  /** The boughs of a tree, as one path for each thickness, twigs first. */
  function tree(x: number, y: number, height: number, lean: number): string[] {
    const boughs = Array<string>(7).fill('');
    const grow = (x: number, y: number, length: number, angle: number, depth: number): void => {
      const [dx, dy] = [Math.sin(angle) * length, -Math.cos(angle) * length];
      const bow = (random() - 0.5) * 0.7;
      boughs[depth] +=
        `M${x | 0} ${y | 0}Q${(x + dx / 2 - dy * bow) | 0} ${(y + dy / 2 + dx * bow) | 0} ${(x + dx) | 0} ${(y + dy) | 0}`;
      if (!depth) return;
      for (const side of [-1, 1]) {
        grow(x + dx, y + dy, length * (0.62 + random() * 0.2), angle + side * (0.25 + random() * 0.45), depth - 1);
      }
    };
    grow(x, y, height, lean, 6);
    return boughs;
  }

  const FAR = [330, 470, 1090, 1200].map((x) => tree(x, 410, between(random, 42, 60), 0));
  const NEAR = [tree(130, 490, 135, 0.18), tree(1370, 490, 140, -0.2)];
  const TOADSTOOLS = [
    [250, 468, 1.15, -8],
    [305, 470, 0.7, 10],
    [520, 462, 0.5, -6],
    [985, 464, 0.55, 8],
    [1150, 470, 0.75, -12],
    [1215, 470, 1.3, 6],
  ];
  const FIREFLIES = Array.from({ length: 34 }, () => [
    between(random, 60, 1420),
    between(random, 220, 450),
    between(random, 6, 14),
  ]);
  const uid = $props.id();
</script>

{#snippet trees(grove: string[][], stroke: string, girth: number)}
  <g fill="none" {stroke} stroke-linecap="round">
    {#each grove as boughs, index (index)}
      {#each boughs as d, depth (depth)}<path {d} stroke-width={girth * 1.62 ** depth} />{/each}
    {/each}
  </g>
{/snippet}

<radialGradient id="{uid}-glow">
  <stop stop-color="#e9ffc4" stop-opacity="0.75" />
  <stop offset="1" stop-color="#b5f5cf" stop-opacity="0" />
</radialGradient>

<circle cx="900" cy="262" r="250" fill="url(#{uid}-glow)" opacity="0.4" />
<circle cx="900" cy="262" r="112" fill="#d5ecd9" opacity="0.8" />
<path d="M0 370q150-60 330-10t380-10 420 10 350-20v140H0z" fill="#1f5560" />
{@render trees(FAR, '#174350', 0.6)}

<path
  d="M838 360V282h-4l13-34 13 34h-4v14h22v-58h-5l19-58 19 58h-5v44h18v-16h-4l13-38 13 38h-4v40h14v-8l9-22 9 22v70z"
  fill="#143a48"
/>
<path d="M889 262v-9a3 3 0 0 1 6 0v9zM930 292v-8a3 3 0 0 1 6 0v8zM844 306v-8a3 3 0 0 1 6 0v8z" fill="#ffe6a1" />
<path d="M0 420q260-40 560-8 130-14 220-62t240 0q80 48 200 52t260-6v84H0z" fill="#143a48" />
<circle cx="895" cy="395" r="75" fill="url(#{uid}-glow)" opacity="0.7" />
<path d="M878 416v-24q0-18 17-26 17 8 17 26v24z" fill="#ffe6a1" />
<path d="M878 416q-50 14-110 20t-90 44h120q-10-26 44-38t70-26z" fill="#ffe6a1" opacity="0.2" />

{@render trees(NEAR, '#0a1522', 1.9)}
{#each TOADSTOOLS as [x, y, size, tilt] (x)}
  <g transform="translate({x} {y}) scale({size}) rotate({tilt})">
    <circle cy="-62" r="80" fill="url(#{uid}-glow)" opacity="0.3" />
    <path d="M-11 0q8-30 4-60H7q-2 30 6 60z" fill="#b9c9b6" />
    <path d="M-48-56q6-44 48-46t48 46q-48 12-96 0z" fill="#b0466f" />
    <path d="M-24-72h.01M-4-88h.01M8-66h.01M26-78h.01" stroke="#fbe6dc" stroke-width="9" stroke-linecap="round" />
  </g>
{/each}
<path d="M0 450q200-10 400 8t400 8 380-8 300-14v36H0z" fill="#0a1522" />
{#each FIREFLIES as [cx, cy, r], index (index)}
  <circle {cx} {cy} {r} fill="url(#{uid}-glow)" />
  <circle {cx} {cy} r="1.6" fill="#fbffe0" />
{/each}
