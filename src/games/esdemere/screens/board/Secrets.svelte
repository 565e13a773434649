<!-- @component The moderator's own corner: this episode's notes, and the roster. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import type { ConsoleView } from '../../views/console.ts';
  import Rated from '../parts/Rated.svelte';
  import Stats from '../parts/Stats.svelte';
  import { keys } from '../keys.ts';

  let { view, run }: { view: ConsoleView; run(command: string): void } = $props();
  const { notes } = $derived(view.episodes[view.episode - 1]!);
</script>

{#snippet heading(title: string, command: string, label: string, Icon: typeof Plus)}
  <div class="row">
    <EyeOff size="1em" color="var(--accent)" />
    <h3 class="label grow">{title}</h3>
    <button class="quiet" aria-label={label} onclick={() => run(command)}>
      <Icon size="1em" /><kbd>{keys[command]!.keys[0]}</kbd>
    </button>
  </div>
{/snippet}

<section class="card stack" style:--gap="0.25em" aria-label="For the moderator alone">
  {@render heading('Private notes', 'prepare', 'Write private notes', Pencil)}
  <p class={['notes', { faint: !notes }]} dir="auto">{notes || 'Nothing here reaches the TV.'}</p>

  {@render heading('Roster', 'addOpponent', 'Add an opponent', Plus)}
  {#each view.opponents as { id, name, stats, facts, notes, met, passing } (id)}
    <div class="opponent">
      <div class="row">
        <b class="one-line">{name}</b>
        <i class="faint grow status">{passing ? 'this episode only' : met ? 'met' : 'hidden'}</i>
        <button class="quiet" aria-label="Change {name}" onclick={() => run(`opponent:${id}`)}>
          <Pencil size="1em" />
        </button>
      </div>
      <Stats {stats} />
      <div class="row wrap" style:--gap="0 0.8em">
        {#each facts as fact (fact.id)}<Rated {fact} />{/each}
      </div>
      <p class="notes faint" dir="auto">{notes}</p>
    </div>
  {:else}
    <p class="faint">Prepare opponents here, or make one up as a conflict starts.</p>
  {/each}
</section>

<style>
  section {
    flex: 1 1 18em;
    border-style: dashed;
    background: none;
  }

  .notes {
    white-space: pre-line;
  }

  .opponent + .opponent {
    padding-top: 0.25em;
    border-top: 1px solid var(--line);
  }

  .status {
    min-width: max-content;
  }
</style>
