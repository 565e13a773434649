<script lang="ts">
  import { OUTCOME_NAMES } from '../../content/terms.ts';
  import type { Sheet } from '../../views/sheet.ts';

  /** With `short` it is cut to `--lines` lines. */
  let { goal, short = false }: { goal: Sheet['goals'][number]; short?: boolean } = $props();
</script>

<p class={{ clamp: short }}>
  {#if goal.outcome}
    <b class={{ good: goal.outcome === 'won', bad: goal.outcome === 'lost' }}>{OUTCOME_NAMES[goal.outcome]}:</b>
  {/if}
  <bdi class="voice">“{goal.text}”</bdi>
</p>
