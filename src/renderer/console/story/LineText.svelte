<script lang="ts">
  import type { Line } from '../../../campaign/log.ts';
  import type { Character } from '../../../engine/story.ts';
  import { colourOf } from '../../ui/colours.ts';

  let { line, cast }: { line: Line; cast: Character[] } = $props();
  const colour = $derived(cast.find(({ id }) => id === line.people[0])?.colour ?? null);
</script>

<span
  class={[
    'clamp grow',
    { faint: line.detail || line.omitted, display: line.scene ?? line.chapter, omitted: line.omitted },
  ]}
  style:border-color={colour === null ? undefined : colourOf(colour)}
>
  {#if line.private}<b class="label">Private</b>{/if}
  <bdi>{line.text}</bdi>
</span>

<style>
  span {
    padding-left: 0.5em;
    border-left: 3px solid var(--line);
    line-height: 1.3;
  }

  .omitted {
    text-decoration: line-through;
  }
</style>
