<script lang="ts">
  import { STAT_NAMES, STATS } from '../../content/terms.ts';
  import type { Stats } from '../../state.ts';
  import { STAT_ICONS } from './icons.ts';

  let { stats }: { stats: Stats | null } = $props();
</script>

<ul class="row wrap" style:--gap="0 0.9em">
  {#each STATS as stat (stat)}
    {const Icon = STAT_ICONS[stat]}
    <li class="row" style:--gap="0.25em">
      <Icon size="1em" color="var(--accent)" />
      <span class="faint">{STAT_NAMES[stat]}</span>
      <b>{stats?.[stat] ?? '–'}</b>
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    flex: none;
  }
</style>
