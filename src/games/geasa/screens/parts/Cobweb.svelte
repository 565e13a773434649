<!-- @component A faint cobweb behind whatever holds it. -->
<script lang="ts">
  const SPOKES = 16;
  const at = (spoke: number, reach: number): string =>
    `${Math.cos((spoke / SPOKES) * 2 * Math.PI) * reach} ${Math.sin((spoke / SPOKES) * 2 * Math.PI) * reach}`;
  const strands = Array.from({ length: SPOKES }, (_, spoke) => [
    `M0 0L${at(spoke, 100)}`,
    ...[16, 30, 45, 61, 78, 94].map(
      (reach) => `M${at(spoke, reach)}Q${at(spoke + 0.5, reach * 0.9)} ${at(spoke + 1, reach)}`,
    ),
  ]);
</script>

<svg viewBox="-100 -100 200 200" preserveAspectRatio="none" aria-hidden="true">
  <path d={strands.flat().join('')} />
</svg>

<style>
  svg {
    position: absolute;
    z-index: -1;
    inset: 0 12%;
    width: 76%;
    height: 100%;
    opacity: 0.13;
  }

  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.06em;
    vector-effect: non-scaling-stroke;
  }
</style>
