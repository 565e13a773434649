<script lang="ts">
  import type { ConsoleFrame } from '../../../protocol/frames.ts';
  import Qr from '../../ui/Qr.svelte';
  import { ask } from '../host.ts';
  import GuestRow from './GuestRow.svelte';

  let { frame }: { frame: ConsoleFrame } = $props();
  const { sharing } = $derived(frame);
  const onTv = $derived(frame.table.stage?.kind === 'join');
  let picked = $state(0);
</script>

{#if !sharing}
  <p>
    A smart TV or a tablet can show the table with no cable, and players can write their characters and read their
    sheets on their own phones. They need only be on this computer’s network: no account and no internet.
  </p>
  <p class="faint">
    You let in each device. None of them can reach this console, your private notes or another campaign.
  </p>
  <div><button class="primary" data-first onclick={() => ask('share', { on: true })}>Turn sharing on</button></div>
{:else}
  {const address = $derived(sharing.addresses[picked] ?? sharing.addresses[0]!)}
  <div class="row wrap ways">
    <Qr {address} invite={sharing.invite} />
    <div class="stack grow">
      <h3 class="label">Phones</h3>
      <p>Scan the code, and pick a seat.</p>
      <div>
        <button
          aria-pressed={onTv}
          onclick={() => ask('show', { show: onTv ? null : { kind: 'join', address: picked } })}
        >
          Show the code on the TV
        </button>
      </div>
      <h3 class="label">A TV or a tablet</h3>
      <p>Type this in its browser:</p>
      <p class="address display">{address}</p>
      {#if sharing.addresses.length > 1}
        <label>
          If it cannot be reached, try
          <select bind:value={picked}>
            {#each sharing.addresses as each, index (each)}<option value={index}>{each}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
  </div>
  {#each sharing.guests as guest (guest.id)}<GuestRow {guest} />{:else}<p class="faint">
      No device has asked yet.
    </p>{/each}
  <div><button onclick={() => ask('share', { on: false })}>Turn sharing off</button></div>
{/if}

<style>
  .ways {
    --gap: 1.5em;
    --qr: 14em;
  }

  .ways .grow {
    --gap: 0.35em;
    flex-basis: 14em;
  }

  h3:not(:first-child) {
    margin-top: 1em;
  }

  .address {
    font-size: 1.8em;
  }
</style>
