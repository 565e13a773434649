<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Die from '../../../../renderer/ui/Die.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { BoardProps } from '../../../../renderer/ui/screens.ts';
  import type { ConsoleView } from '../../views/console.ts';
  import type { TableView } from '../../views/table.ts';
  import Anger from '../parts/Anger.svelte';
  import Ledger from './Ledger.svelte';
  import Primer from './Primer.svelte';

  let { view, table, hints, run }: BoardProps<ConsoleView, TableView> = $props();
  const { moment } = $derived(table);
</script>

<div class="stack board">
  <p class="row">
    <b class="display one-line grow">
      {table.scene?.title ?? (view.step === 'gathering' ? 'The gathering' : 'Between scenes')}
    </b>
    <button class="quiet" title="Pass time" onclick={() => run('passTime')}>{table.clock}</button>
  </p>

  {#if moment?.outcome}
    <section class="card" aria-label="The outcome">
      <p>
        <b class={moment.outcome.good ? 'good' : 'bad'}>{moment.outcome.title}</b>
        {#if moment.reckoning}<span class="faint">({moment.reckoning})</span>{/if}
        {moment.outcome.sentences.join(' ')}
      </p>
      <ol class="faces">
        {#each moment.faces as face, index (index)}<li class="row"><Die face={index + 1} /> {face}</li>{/each}
      </ol>
    </section>
  {/if}

  <ul class="company" aria-label="The company">
    {#each table.company as { id, name, colour, player, anger, passions, affliction } (id)}
      <li class="card">
        <p class="row">
          <button class="quiet" title="Fix the words" onclick={() => run(`describe:${id}`)}>
            <Name {name} {colour} />
          </button>
          <span class="faint one-line grow">{player}</span>
        </p>
        <p class="row">Anger {anger} <Anger {anger} /></p>
        {#if affliction}<p class="bad"><b>{affliction.label}</b>, {affliction.left}</p>{/if}
        {#each passions as { id, text } (id)}<p class="faint one-line" title={text}>{text}</p>{/each}
      </li>
    {/each}
  </ul>

  <div class="books">
    {#if view.roster.length}<Ledger roster={view.roster} ledger={table.ledger} {run} />{/if}
    {#if view.curses.length}
      <section class="card stack curses" style:--gap="0.3em">
        <h2 class="label">Curses</h2>
        {#each view.curses as { id, bearer, caster, text, nature, mishap, left } (id)}
          <div>
            <p class="row wrap" style:--gap="0 0.4em">
              <button class="quiet" title="Fix the words" onclick={() => run(`reword:${id}`)}>
                <Name name={capitalised(bearer.name)} colour={bearer.colour} />
              </button>
              <span class="faint">{left}</span>
            </p>
            {#if text}<p class="voice clamp">“{text}”</p>{/if}
            <p class="faint clamp" style:--lines="3">{nature}. Laid by {caster}. {mishap}</p>
          </div>
        {/each}
      </section>
    {/if}
  </div>

  {#if hints && view.step === 'gathering'}<Primer />{/if}
</div>

<style>
  .board {
    font-size: 0.92em;
  }

  .board :global(.quiet) {
    margin-inline: -0.3em;
  }

  .company,
  .faces {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12em, 100%), 1fr));
    gap: 0.5em;
  }

  .faces {
    --die: 1.4em;
    grid-template-columns: repeat(auto-fill, minmax(min(24em, 100%), 1fr));
    gap: 0.2em 1em;
  }

  .books {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5em;
  }

  .curses {
    flex: 2 1 16em;
  }
</style>
