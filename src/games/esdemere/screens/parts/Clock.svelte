<!-- @component The hour as a sandglass. It wakes once a minute, so that an idle screen costs nothing. -->
<script lang="ts">
  import type { Context } from '../../state.ts';
  import { hourAt } from './hour.ts';

  let { clock }: { clock: Context['clock'] } = $props();
  let hour = $derived(hourAt(clock, Date.now()));

  $effect(() => {
    if (hour.changesIn === null) return;
    const timer = setTimeout(() => (hour = hourAt(clock, Date.now())), hour.changesIn);
    return () => clearTimeout(timer);
  });

  // The sand is a triangle, whose side goes by the root of its area.
  const above = $derived(Math.sqrt(1 - hour.gone));
  const below = $derived(Math.sqrt(hour.gone));
</script>

<p class={['row', 'clock', { bad: hour.warning }]} role="timer">
  <svg viewBox="-12 -18 24 36" aria-hidden="true">
    <path class="glass" d="M-11-17h22M-11 17h22M-8.5-17c0 11 7 12 7 17s-7 6-7 17M8.5-17c0 11-7 12-7 17s7 6 7 17" />
    <path d="M0-1L{-7 * above} {-1 - 13 * above}h{14 * above}zM0 {16 - 12 * below}L{-7.5 * below} 16h{15 * below}z" />
  </svg>
  <b>{hour.words}</b>
</p>

<style>
  .clock {
    flex: none;
    white-space: nowrap;
  }

  svg {
    height: var(--sandglass, 1.4em);
    fill: var(--colour-3);
  }

  .glass {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
</style>
