<!-- @component An opponent or a task, with its track. -->
<script lang="ts">
  import Track from '../../../../renderer/ui/Track.svelte';
  import type { ChallengeView } from '../../views/table.ts';
  import Glyph from './Glyph.svelte';

  let { challenge }: { challenge: ChallengeView } = $props();
  const { kind, title, figures, marked, track } = $derived(challenge);
</script>

<div class="stack" style:--gap="0.05em">
  <b class="clamp"><Glyph of={kind} /> <bdi>{title}</bdi></b>
  <span class="faint one-line">{figures}</span>
  <div class="row">
    <span class="grow"><Track value={marked} most={track} /></span>
    <b class="count">{marked} of {track}</b>
  </div>
</div>

<style>
  .count {
    white-space: nowrap;
  }
</style>
