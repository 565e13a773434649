<!-- @component The start screen. -->
<script lang="ts">
  import type { Reply } from '../../../protocol/calls.ts';
  import Backdrop from '../../table/Backdrop.svelte';
  import Flourish from '../../ui/Flourish.svelte';
  import CommandButton from '../CommandButton.svelte';
  import FileButton from '../FileButton.svelte';
  import { ask, host } from '../host.ts';
  import Key from '../Key.svelte';
  import { place } from '../place.svelte.ts';
  import CampaignRow from './CampaignRow.svelte';
  import NewCampaign from './NewCampaign.svelte';

  let shelf = $state.raw<Extract<Reply<'library'>, { ok: true }>>();
  let binned = $state.raw<{ title: string; file: string }>();
  const last = $derived(shelf?.campaigns.find(({ fault }) => !fault));

  async function reload(): Promise<void> {
    const reply = await ask('library', {});
    if (reply.ok) shelf = reply;
  }

  async function discard(title: string, file: string): Promise<void> {
    const reply = await ask('discard', { file });
    if (reply.ok) binned = { title, file: reply.file };
    await reload();
  }

  async function recover(file: string): Promise<void> {
    await ask('recover', { file });
    binned = undefined;
    await reload();
  }

  $effect(() => {
    if (host.status === 'up') void reload();
  });
  $effect(() => place.go('play'));
</script>

<svelte:window onfocus={reload} />

<main>
  <header class="tv">
    <Backdrop />
    <h1>Faelight</h1>
    <Flourish />
    {#if last}
      <button class="primary" onclick={() => ask('open', { file: last.file })} {@attach (button) => button.focus()}>
        <span class="one-line">Go on with <bdi>{last.title}</bdi></span>
        <Key key="Enter" />
      </button>
    {:else}
      <p class="voice">Story games at the table, with real dice and a TV.</p>
    {/if}
  </header>

  {#if shelf}
    <div class="columns">
      <section class="stack">
        <h2 class="label">Begin a tale</h2>
        {#each shelf.games as game (game.id)}<NewCampaign {game} />{/each}
      </section>
      <section class="stack">
        <h2 class="label">Your campaigns</h2>
        {#if binned}
          <p class="card row" role="status">
            <span class="grow">“{binned.title}” is in the bin.</span>
            <button onclick={() => recover(binned!.file)}>Undo</button>
          </p>
        {/if}
        <ul class="stack">
          {#each shelf.campaigns as campaign (campaign.file)}
            <CampaignRow
              {campaign}
              game={shelf.games.find(({ id }) => id === campaign.game)?.name}
              changed={reload}
              discard={() => discard(campaign.title, campaign.file)}
            />
          {:else}
            <li class="faint">None yet. Begin one, or look round a sample.</li>
          {/each}
        </ul>
        <div class="row wrap">
          {#if host.frame?.desktop}
            <button onclick={() => ask('desktop', { do: 'chooseFile' })}>Open or import a file…</button>
          {:else}
            <FileButton accept=".faelight,.json">Import a file…</FileButton>
          {/if}
          <CommandButton id="app.tv" />
          <CommandButton id="app.about">About</CommandButton>
        </div>
        {#if shelf.bin.length}
          <details>
            <summary>The bin ({shelf.bin.length})</summary>
            {#each shelf.bin as { title, file } (file)}
              <p class="row">
                <bdi class="one-line grow">{title}</bdi><button onclick={() => recover(file)}>Put back</button>
              </p>
            {/each}
          </details>
        {/if}
      </section>
    </div>
  {/if}
</main>

<style>
  main {
    flex: 1;
    overflow-y: auto;
  }

  header {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.6em;
    padding: 1.6em 1em 1.8em;
    overflow: clip;
    color: var(--ink);
    isolation: isolate;
  }

  header > :global(.backdrop) {
    z-index: -1;
  }

  h1 {
    font-size: 3.2em;
  }

  header p,
  header button {
    max-width: min(100%, 32em);
    font-size: 1.15em;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    align-items: start;
    gap: 1.5em 2em;
    max-width: 72em;
    margin-inline: auto;
    padding: 1.2em;
  }

  details p {
    margin-top: 0.4em;
  }

  summary {
    cursor: pointer;
  }
</style>
