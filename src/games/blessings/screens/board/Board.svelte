<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { BoardProps } from '../../../../renderer/ui/screens.ts';
  import { WORLD_NAMES } from '../../content/blessings.ts';
  import type { ConsoleView } from '../../views/console.ts';
  import type { TableView } from '../../views/table.ts';
  import Challenge from '../parts/Challenge.svelte';
  import Spell from '../parts/Spell.svelte';
  import Thrown from '../parts/Thrown.svelte';
  import Fairy from './Fairy.svelte';
  import Tools from './Tools.svelte';

  let { view, table, run }: BoardProps<ConsoleView, TableView> = $props();
  const { scene, roll } = $derived(view);
</script>

<div class="board stack">
  <div class="row wrap" style:--gap="0 0.7em">
    {#if scene}
      <h2 class="label">Scene {view.scenes} · {WORLD_NAMES[scene.world]}</h2>
      <button class="quiet grow" title="Fix the setting" onclick={() => run('describeScene')}>
        <span class="voice one-line">{scene.setting || 'Add a setting…'}</span>
      </button>
    {:else}
      <h2 class="label grow">{view.scenes ? `After scene ${view.scenes}` : 'Making fairies'}</h2>
    {/if}
    <button class="quiet moral" title="Fix the moral" onclick={() => run('setMoral')}>
      <span class="one-line"><span class="faint">Moral:</span> {view.moral || 'none yet'}</span>
    </button>
    <button class="quiet faint" title="Let time pass" onclick={() => run('passTime')}>{table.time}</button>
  </div>

  {#if roll}
    {const keep = $derived(roll.keep ?? roll.choices[0])}
    <section class="roll card row wrap" aria-label="The roll">
      <p class="grow one-line"><Name name={roll.name} colour={roll.colour} /> {roll.deed}</p>
      <Thrown kept={keep?.kept ?? roll.dice} spare={keep?.spare} colour={roll.colour} />
      <p>
        {keep?.effort ?? roll.total} against {roll.difficulty}:
        <b class={roll.failed ? 'bad' : 'good'}>{keep?.gains ?? 'Not enough'}</b>
      </p>
      {#if !view.why.correctDice}<button onclick={() => run('correctDice')}>Misheard?</button>{/if}
    </section>
  {/if}

  {#if table.fairies.length}
    <ul class="things" aria-label="Fairies">
      {#each table.fairies as fairy (fairy.id)}<Fairy {fairy} rolls={!!view.offers} {run} />{/each}
    </ul>
  {/if}

  {#if view.challenges.length || view.spells.length}
    <ul class="things" aria-label="Opponents, tasks and spells">
      {#each view.challenges as challenge (challenge.id)}
        <li class={['card stack', { hidden: challenge.hidden }]}>
          <Challenge {challenge} />
          {#if challenge.notes}<p class="voice faint clamp" title={challenge.notes}>{challenge.notes}</p>{/if}
          <Tools thing={challenge} verbs={['reword', 'correct', 'dismiss']} {run}>
            {#if challenge.hidden}
              <button class="quiet act" onclick={() => run(`reveal:${challenge.id}`)}>Hidden: reveal</button>
            {:else}
              <span class="label">{challenge.kind}</span>
            {/if}
          </Tools>
        </li>
      {/each}
      {#each view.spells as spell (spell.id)}
        {const counted = $derived(spell.hours !== null || spell.scenes !== null)}
        <li class="card stack">
          <Spell {spell} />
          <Tools thing={spell} verbs={counted ? ['reword', 'correct', 'dismiss'] : ['reword', 'dismiss']} {run}>
            <span class="label">{capitalised(spell.leaves)}</span>
          </Tools>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .board {
    --die: 1.6em;
    --lines: 3;
    font-size: 0.92em;
  }

  .moral {
    max-width: min(100%, 22em);
  }

  button.grow,
  .roll .grow {
    flex-basis: 12em;
  }

  .roll {
    gap: 0.4em 0.9em;
    padding-block: 0.4em;
  }

  .things {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13.5em), 1fr));
    gap: 0.5em;
  }

  .things > :global(li) {
    gap: 0.15em;
    padding: 0.45em 0.65em 0.25em;
  }

  .hidden {
    border-style: dashed;
    background: none;
  }

  .board :global(.act) {
    margin-inline-start: -0.3em;
    color: var(--accent);
    font-weight: 600;
  }
</style>
