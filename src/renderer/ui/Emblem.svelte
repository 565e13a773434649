<script lang="ts">
  import { colourOf, emblemOf } from './colours.ts';

  let { colour }: { colour: number | null } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" style:fill={colourOf(colour)}>
  <path d={emblemOf(colour)} fill-rule="evenodd" />
</svg>

<style>
  svg {
    flex: none;
    width: 0.85em;
    height: 0.85em;
  }
</style>
