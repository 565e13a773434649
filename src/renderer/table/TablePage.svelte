<script lang="ts">
  import type { TableFrame } from '../../protocol/frames.ts';
  import { Host } from '../host/host.svelte.ts';
  import { localLink } from '../host/links.ts';
  import WholeTv from './WholeTv.svelte';

  const host = new Host<TableFrame>(localLink);
</script>

{#if host.frame}<WholeTv {host} frame={host.frame} />{/if}
