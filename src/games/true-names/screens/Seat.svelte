<script lang="ts">
  import Portrait from '../../../renderer/ui/Portrait.svelte';
  import type { SeatProps } from '../../../renderer/ui/screens.ts';
  import type { Sheet } from '../views/sheets.ts';
  import Affliction from './parts/Affliction.svelte';
  import Anger from './parts/Anger.svelte';
  import CurseEntry from './parts/CurseEntry.svelte';
  import KnownEntry from './parts/KnownEntry.svelte';
  import Temper from './parts/Temper.svelte';

  let { view }: SeatProps<Sheet | null> = $props();
</script>

{#if view}
  <div class="stack" style:--gap="0.8em">
    <header class="row" style:--gap="0.8em">
      <Portrait id={view.id} colour={view.colour} --portrait="3.6em" />
      <div class="grow">
        <h2 class="name"><bdi>{view.name}</bdi></h2>
        <p class="faint">{view.clock}</p>
      </div>
    </header>
    {#if view.about}<p class="voice" dir="auto">{view.about}</p>{/if}
    {#if view.affliction}<div class="card"><Affliction affliction={view.affliction} /></div>{/if}

    <section class="card stack">
      <h3 class="row anger">Anger {view.anger} <Anger anger={view.anger} /></h3>
      <p class="faint">Add it to attacks and damage. When you are provoked, a die at or under it takes over.</p>
      <h3 class="label">You would kill over</h3>
      {#each view.passions as { id, text } (id)}
        <p class="voice" dir="auto">{text}</p>
      {:else}
        <p class="faint">Nothing, for now.</p>
      {/each}
    </section>

    <section class="card stack">
      <h3 class="label">Names that you know</h3>
      {#each view.known as entry (entry.id)}
        <KnownEntry {entry} blank={entry.called ? 'Spoken aloud' : 'Secret until it is called'}>
          <Temper temper={entry.temper} />
        </KnownEntry>
      {:else}
        <p class="faint">None yet.</p>
      {/each}
    </section>

    {#each Object.entries( { 'Curses on you': view.borne, 'Curses that you laid': view.laid } ) as [title, curses] (title)}
      {#if curses.length}
        <section class="card stack">
          <h3 class="label">{title}</h3>
          {#each curses as curse (curse.id)}<CurseEntry {curse} />{/each}
        </section>
      {/if}
    {/each}
  </div>
{:else}
  <p>This character has left the tale.</p>
{/if}

<style>
  .name {
    font-size: 1.7em;
  }

  .anger {
    justify-content: space-between;
    font-size: 1.4em;
  }
</style>
