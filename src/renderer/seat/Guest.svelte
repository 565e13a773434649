<!-- @component A device on the room's network: at the door, then a TV or a seat, as the core decides. -->
<script lang="ts">
  import type { DoorFrame, SeatFrame, TableFrame } from '../../protocol/frames.ts';
  import { Host } from '../host/host.svelte.ts';
  import { socketLink } from '../host/links.ts';
  import WholeTv from '../table/WholeTv.svelte';
  import { keep, recall } from '../ui/kept.ts';
  import Door from './Door.svelte';
  import Phone from './Phone.svelte';

  /** Two of the server's beats, and a little more. */
  const SILENCE_MS = 35_000;
  const TOKEN = `token:${location.pathname}`;

  const query = (): Record<string, string> => ({ token: recall<string>(TOKEN) ?? '', invite: location.hash.slice(1) });
  const host = new Host<DoorFrame | SeatFrame | TableFrame>(socketLink(query, SILENCE_MS));
  const { frame } = $derived(host);
  let refusal = $state('');

  async function knock(seat: string | null): Promise<void> {
    const reply = await host.call('knock', { seat });
    if (reply.ok) keep(TOKEN, reply.token);
    refusal = reply.ok ? '' : reply.reason;
  }
</script>

<!-- Scanning a new code changes only the hash, which would keep the old connection. -->
<svelte:window onhashchange={() => location.reload()} />

{#if frame?.for === 'table'}
  <WholeTv {host} {frame} />
{:else if frame?.for === 'seat'}
  {#key `${frame.campaign}:${frame.seat.id}`}<Phone {host} {frame} />{/key}
{:else}
  <Door {frame} {knock} {refusal} connected={host.status === 'up'} phone={location.pathname === '/join'} />
{/if}
