<!-- @component The mortal world: a town at dusk, on a ground 1480 wide that ends at 480. -->
<script lang="ts">
  import { between, seeded } from '../../../../engine/dice.ts';

  const random = seeded(3);

  /** A terrace of gabled houses from edge to edge, with some of its windows lit. */
  function terrace(width: number, low: number, high: number): { walls: string; windows: string } {
    let [walls, windows] = ['', ''];
    for (let x = -20; x < 1480;) {
      const wide = between(random, width, width * 1.6);
      const eaves = between(random, high, low);
      const gable = wide * (0.3 + random() * 0.4);
      const ridge = random() < 0.4 ? wide * 0.5 : 0;
      const slope = (wide + 8 - ridge) / 2;
      walls += `M${x} 480V${eaves}h-4l${slope} ${-gable}h${ridge}l${slope} ${gable}h-3V480z`;
      walls += `M${x + wide * 0.68} ${eaves}v${-gable - 6}h${width / 7}V${eaves}z`;
      const pane = width / 7;
      for (let y = eaves + pane; y < eaves + width; y += pane * 3.2) {
        for (const across of [0.2, 0.45, 0.7]) {
          if (random() < 0.3) windows += `M${x + wide * across} ${y + pane * 2}v${-pane}a1 1 0 0 1 ${pane} 0v${pane}z`;
        }
      }
      x += wide;
    }
    return { walls, windows };
  }

  const ROWS = [
    { ...terrace(34, 345, 305), fill: '#3d3460', glow: 0.45 },
    { ...terrace(52, 395, 350), fill: '#252145', glow: 0.75 },
    { ...terrace(78, 445, 410), fill: '#121127', glow: 1 },
  ];
  const uid = $props.id();
</script>

<radialGradient id="{uid}-glow">
  <stop stop-color="#ffd98a" stop-opacity="0.5" />
  <stop offset="1" stop-color="#ffd98a" stop-opacity="0" />
</radialGradient>

<circle cx="930" cy="185" r="130" fill="url(#{uid}-glow)" opacity="0.45" />
<path d="M940 140a46 46 0 1 0 34 66 38 38 0 0 1-34-66z" fill="#f8e9bf" />
<path
  d="M820 232h170m-120 12h190M170 200h210m-150 13h220M1150 170h190m-250 13h170"
  stroke="#b58aa8"
  stroke-width="7"
  stroke-linecap="round"
  opacity="0.2"
/>
<path
  d="M770 205q7-8 13 1 6-9 13-4M805 182q5-6 10 1 5-7 10-3M745 178q5-6 9 1 5-7 9-3"
  fill="none"
  stroke="#121127"
  stroke-width="2.5"
/>
<path d="M1130 480V270l16-100 16 100v210zM210 480V290q0-42 34-50v-24h4v24q34 8 34 50v190z" fill={ROWS[0]!.fill} />

{#each ROWS as { walls, windows, fill, glow }, row (fill)}
  {#if row === 1}
    <path
      d="M455 480V272h-6v-8h6v-50h-7l24-38 11-50v-20h-9v-3h9v-8h4v8h11v3h-11v20l11 50 24 38h-7v50h6v8h-6v208z"
      {fill}
    />
    <circle cx="485" cy="239" r="60" fill="url(#{uid}-glow)" />
    <circle cx="485" cy="239" r="18" fill="#ffd98a" />
    <path d="M485 225v14l-7-8" fill="none" stroke={fill} stroke-width="2.5" stroke-linecap="round" />
  {/if}
  <path d={walls} {fill} />
  <path d={windows} fill="#ffd07a" opacity={glow} />
{/each}
