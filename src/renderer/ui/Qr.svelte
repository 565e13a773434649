<!-- @component The code that a phone scans to ask for a seat. -->
<script lang="ts">
  import { encode } from 'uqr';

  let { address, invite }: { address: string; invite: string } = $props();
  const url = $derived(`http://${address}/join#${invite}`);
  const { data, size } = $derived(encode(url, { border: 3 }));
  const squares = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code for phones" data-url={url} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--qr, 12em);
    border-radius: 0.5em;
    background: #fff;
    fill: #000;
  }
</style>
