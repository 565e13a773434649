<!-- @component The page that the tale is drawn on: a night wood, with a vine in each corner. Nothing in it moves. -->
<script lang="ts" module>
  import { seeded } from '../../engine/dice.ts';

  const random = seeded(7);
  const STARS = Array.from({ length: 90 }, () => `M${random() * 1920} ${random() ** 1.6 * 820}h.1`);

  /** Firs along the foot of the page, taller towards its edges. */
  function wood(count: number, height: number): string {
    return Array.from({ length: count }, (_, index) => {
      const x = ((index + random()) / count) * 1920;
      const tall = height * (0.3 + Math.abs(x / 960 - 1) ** 2) * (0.7 + random() * 0.5);
      const side = (way: number): string[] =>
        [1, 2, 3, 4, 5, 6].flatMap((tier) =>
          [1, 0.45].map((reach) => `${x + way * tall * 0.036 * tier * reach} ${1080 - tall * (1 - tier / 6)}`),
        );
      return `M${x} ${1080 - tall}L${[...side(1), ...side(-1).reverse()].join('L')}z`;
    }).join('');
  }
  const WOODS = [wood(44, 330), wood(30, 230)];

  const LEAVES = [
    [58, 15, -35],
    [84, 17, 30],
    [118, 10, -20],
    [150, 13, 25],
    [186, 13, -28],
    [222, 10, 14],
  ];
</script>

<script lang="ts">
  let { picture }: { picture?: string } = $props();
</script>

<div class="backdrop" aria-hidden="true">
  {#if picture}<img src={picture} alt="" />{/if}
  <svg class="night" viewBox="0 0 1920 1080" preserveAspectRatio="xMidYMax slice">
    {#if !picture}
      <path class="stars" d={STARS.slice(0, 70).join('')} stroke-width="2" />
      <path class="stars" d={STARS.slice(70).join('')} stroke-width="3.5" />
    {/if}
    <path class="far" d={WOODS[0]} />
    <path class="near" d={WOODS[1]} />
  </svg>
  <div class="rule"></div>
  {#each ['1 1', '-1 1', '1 -1', '-1 -1'] as scale (scale)}
    <div class="corner" style:scale>
      <svg viewBox="0 0 260 260">
        {#each ['', 'matrix(0 1 1 0 0 0)'] as transform (transform)}
          <g {transform}>
            <path class="stem" d="M14 14c26-12 40 6 66 4s40-12 66-6 52 2 96-1M30 30c10-9 24-6 22 3-1 6-10 5-9-1" />
            {#each LEAVES as [x, y, turn] (x)}
              <path d="M0 0c6-7 15-7 22 0C15 6 6 6 0 0z" transform="translate({x} {y}) rotate({turn})" />
            {/each}
          </g>
        {/each}
        <path d="M16 2c1.500 9 5 12.500 14 14-9 1.500-12.500 5-14 14-1.500-9-5-12.500-14-14 9-1.500 12.500-5 14-14z" />
      </svg>
    </div>
  {/each}
</div>

<style>
  .backdrop,
  .night,
  .corner,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* A layer of its own, so that a move never repaints it. */
  .backdrop {
    will-change: transform;
    background:
      radial-gradient(70% 55% at 50% 108%, color-mix(in srgb, var(--accent) 17%, transparent), transparent),
      radial-gradient(90% 80% at 50% -10%, #272050, transparent) var(--page);
  }

  img {
    object-fit: cover;
    opacity: 0.3;
  }

  .stars {
    stroke: var(--ink);
    stroke-linecap: round;
    opacity: 0.22;
  }

  .far {
    fill: #1a1733;
    opacity: 0.75;
  }

  .near {
    fill: #08070f;
    opacity: 0.8;
  }

  .rule {
    position: absolute;
    inset: 0.45em;
    border: max(1px, 0.04em) solid var(--accent);
    border-radius: 0.8em;
    opacity: 0.22;
  }

  .corner svg {
    width: 11em;
    margin: 0.2em;
    fill: var(--accent);
    opacity: 0.6;
  }

  .stem {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.6;
    stroke-linecap: round;
  }
</style>
