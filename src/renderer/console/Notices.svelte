<!-- @component What the facilitator must know wherever they are: a lost connection, a TV that has gone, who is knocking. -->
<script lang="ts">
  import { percent } from '../../engine/words.ts';
  import CommandButton from './CommandButton.svelte';
  import GuestRow from './dialogs/GuestRow.svelte';
  import { ask, host } from './host.ts';
  import { place } from './place.svelte.ts';

  const { frame } = $derived(host);
  const knocking = $derived(frame?.sharing?.guests.filter(({ approved, connected }) => !approved && connected) ?? []);
</script>

<aside class="screen-only" aria-label="Notices" aria-live="polite">
  {#if host.status === 'down'}
    <p class="bad">Faelight has stopped. Start it again, and this page will go on from the last saved move.</p>
  {:else if host.status === 'unwelcome'}
    <p class="bad">This address is out of date. Open the one that Faelight printed when it started.</p>
  {/if}
  {#if frame?.warning}
    <p class="bad">{frame.warning} <button onclick={() => ask('dismiss', {})}>I see</button></p>
  {/if}
  {#if frame?.table.look.oneScreen}
    <!-- The table's view is on this screen. -->
  {:else if frame?.desktop?.tv === 'lost'}
    <p>The TV has gone. Its view comes back when it is plugged in again. <CommandButton id="app.tv" /></p>
  {:else if frame?.desktop?.tv === 'blocked'}
    <p>This console is on the TV’s display, so the table’s view is hidden. <CommandButton id="app.tv" /></p>
  {/if}
  {#if frame?.table.cover === 'blank'}<p>The TV is blank. <CommandButton id="app.blank" /></p>{/if}
  {#if frame?.table.cover === 'pause' && (place.page !== 'play' || !frame.campaign)}
    <p>Play is paused. <CommandButton id="app.pause" /></p>
  {/if}
  {#each frame?.jobs ?? [] as { label, done }, index (index)}
    <p>{label}… <progress value={done} aria-label={label}></progress> {percent(done)}</p>
  {/each}
  {#if place.dialog !== 'sharing'}
    {#each knocking.slice(0, 3) as guest (guest.id)}<div><GuestRow {guest} /></div>{/each}
  {/if}
</aside>

<style>
  aside {
    flex: none;
  }

  aside > * {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.8em;
    padding: 0.25em 1em;
    border-bottom: 1px solid var(--line);
    background: var(--well);
    font-weight: 600;
  }
</style>
