<!-- @component A line drawing for an Element or for the Fae, `--sigil` wide. -->
<script lang="ts" module>
  const DRAWINGS = {
    // A key
    head: 'M24 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM24 9l3 3-3 3-3-3zM24 20v24M19 25h10M24 35h9v4M24 43h9M16 12c-5-4-9 0-7 3M32 12c5-4 9 0 7 3',
    // A heart in leaf
    heart:
      'M24 43C12 34 6 28 6 21c0-10 14-12 18-2 4-10 18-8 18 2 0 7-6 13-18 22zM24 19V9M24 10c0-4 3-6 7-6 0 4-3 6-7 6zM24 12c-1-4-3-5-7-5 0 3 3 5 7 5zM12 22c0-3 2-5 5-4',
    // A seedling under the sun
    life: 'M24 44V27M24 35c0-8 7-11 15-10-1 7-6 11-15 10zM24 39c-1-7-7-10-15-9 1 6 6 10 15 9zM14 44h20M24 10a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM24 3v3M14 7l2 2M34 7l-2 2M10 16h4M34 16h4',
    // A flame
    loins:
      'M25 3c1 10 14 14 14 27 0 8-7 14-15 14S9 38 9 30c0-5 2-9 6-12 0 4 1 6 3 7-1-9 1-16 7-22zM24 44c-8-4-5-11 1-17 0 6 8 10-1 17z',
    // A moth
    fae: 'M24 17v20M24 22C18 11 9 9 3 11c0 10 7 16 21 15zM24 22c6-11 15-13 21-11 0 10-7 16-21 15zM24 27c-9 0-14 4-13 13 7 0 11-5 13-11zM24 27c9 0 14 4 13 13-7 0-11-5-13-11zM24 17c-1-5-3-8-6-9M24 17c1-5 3-8 6-9M12 17h.1M36 17h.1',
  };
</script>

<script lang="ts">
  let { of }: { of: keyof typeof DRAWINGS } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true"><path d={DRAWINGS[of]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--sigil, 1.2em);
    height: var(--sigil, 1.2em);
    fill: color-mix(in srgb, currentColor 14%, transparent);
    stroke: currentColor;
    stroke-width: var(--sigil-line, 2.2);
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }

  :global(.paper) svg {
    fill: none;
  }
</style>
