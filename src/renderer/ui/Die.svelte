<!-- @component A die with pips, `--die` wide. With no face it is held by someone, or (`empty`) waiting to be rolled. -->
<script lang="ts" module>
  export type Verdict = 'success' | 'failure' | 'idle';

  const SPOTS = ['28 28', '72 72', '72 28', '28 72', '28 50', '72 50'];

  function pips(face: number): string {
    const spots = [...SPOTS.slice(0, face - (face % 2)), ...(face % 2 ? ['50 50'] : [])];
    return spots.map((spot) => `M${spot}h.01`).join('');
  }
</script>

<script lang="ts">
  import { colourOf, emblemOf } from './colours.ts';

  interface Props {
    face?: number | null;
    colour?: number | null;
    empty?: boolean;
    /** A success gets a tick and a failure a cross. An idle die counts for nothing, and is dimmed. */
    verdict?: Verdict | null;
  }

  let { face = null, colour = null, empty = false, verdict = null }: Props = $props();
  const label = $derived(`${face ?? (empty ? 'a die to roll' : 'a held die')}${verdict ? `, ${verdict}` : ''}`);
</script>

<svg
  class={['die', verdict, { empty }]}
  viewBox="0 0 100 100"
  role="img"
  aria-label={label}
  data-colour={colour}
  data-face={face}
  style:color={colourOf(colour)}
>
  <rect x="3" y="3" width="94" height="94" rx="20" />
  {#if face}
    <path class="pips" d={pips(face)} />
  {:else if colour !== null}
    <path class="held" d={emblemOf(colour)} transform="translate(26 26) scale(2)" />
  {/if}
  {#if face && colour !== null}
    <!-- It hangs below the face, where it is not taken for a pip. -->
    <circle class="badge" cx="50" cy="105" r="13" />
    <path class="owner" d={emblemOf(colour)} transform="translate(40 95) scale(.83)" />
  {/if}
  {#if verdict === 'success' || verdict === 'failure'}
    <circle class="seal" cx="95" cy="4" r="17" />
    <path class="sign" d={verdict === 'success' ? 'M87 4l6 6 10-12' : 'M89-2l12 12m0-12L89 10'} />
  {/if}
</svg>

<style>
  .die {
    flex: none;
    width: var(--die, 1.9em);
    height: var(--die, 1.9em);
    overflow: visible;
    vertical-align: middle;
    fill-rule: evenodd;
  }

  rect,
  .owner,
  .empty .held {
    fill: currentColor;
  }

  .held,
  .badge {
    fill: var(--card);
  }

  .pips {
    stroke: var(--card);
    stroke-width: 18;
    stroke-linecap: round;
  }

  .empty rect {
    fill: none;
    stroke: currentColor;
    stroke-width: 5;
    stroke-dasharray: 13 10;
  }

  .idle,
  .empty .held {
    opacity: 0.45;
  }

  .seal {
    fill: var(--good);
    stroke: var(--card);
    stroke-width: 5;
  }

  .failure .seal {
    fill: var(--bad);
  }

  .sign {
    fill: none;
    stroke: var(--card);
    stroke-width: 5.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  :global(.paper) rect {
    fill: none;
    stroke: #000;
    stroke-width: 5;
  }

  :global(.paper) .pips {
    stroke: #000;
  }

  :global(.paper) .held {
    fill: #000;
  }
</style>
