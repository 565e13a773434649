<script lang="ts">
  import type { Guest } from '../../../protocol/frames.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import { ask } from '../host.ts';

  let { guest }: { guest: Guest } = $props();
  const player = $derived(desk.campaign?.cast.find(({ id }) => id === guest.seat)?.player ?? 'Someone');
  const name = $derived(guest.seat === null ? 'A TV' : `${player}’s phone`);

  function admit(approved: boolean): void {
    void ask('admit', { guest: guest.id, approved });
    desk.turn++;
  }
</script>

<div class="row wrap" role="group" aria-label={name}>
  <span class="grow">
    <bdi>{name}</bdi>, code {guest.code},
    {!guest.approved ? 'asks to come in' : guest.connected ? 'is here' : 'is asleep or away'}.
  </span>
  {#if !guest.approved}<button class="primary" onclick={() => admit(true)}>Let it in</button>{/if}
  <button onclick={() => admit(false)}>{guest.approved ? 'Remove' : 'Turn it away'}</button>
</div>

<style>
  .grow {
    flex-basis: auto;
  }
</style>
