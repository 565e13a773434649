<script lang="ts">
  import type { Listing } from '../../../campaign/library.ts';
  import { counted } from '../../../engine/words.ts';
  import { ask } from '../host.ts';
  import TitleForm from './TitleForm.svelte';

  interface Props {
    campaign: Listing & { held: boolean };
    game?: string;
    changed(): void;
    discard(): void;
  }

  let { campaign, game, changed, discard }: Props = $props();
  const { file, title, fault, backups } = $derived(campaign);
  const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  let more = $state(false);
  let renaming = $state(false);

  async function rename(title: string): Promise<void> {
    renaming = !(await ask('rename', { file, title })).ok;
    changed();
  }

  async function duplicate(from: string): Promise<void> {
    await ask('duplicate', { file: from, restored: from !== file });
    changed();
  }
</script>

<li class="card stack" aria-label={title}>
  <div class="row">
    <div class="grow">
      <h3 class="one-line"><bdi>{title}</bdi></h3>
      {#if fault}
        <p class="bad">{fault}</p>
      {:else}
        <p class="faint">{game} · {counted(campaign.sessions, 'session')} · {when.format(campaign.played)}</p>
      {/if}
    </div>
    {#if !fault}
      <button onclick={() => ask('open', { file })}>Open</button>
    {:else if backups[0]}
      <button class="primary" onclick={() => duplicate(backups[0]!.file)}>Restore its latest backup</button>
    {/if}
    <button aria-expanded={more} onclick={() => (more = !more)}>More</button>
  </div>
  {#if more}
    <div class="row wrap" style:--gap="0.3em">
      {#if !fault}
        <button onclick={() => (renaming = true)}>Rename</button>
        <button onclick={() => duplicate(file)}>Duplicate</button>
        <button onclick={() => ask('save', { file, as: 'copy' })}>Save a copy</button>
        <button onclick={() => ask('save', { file, as: 'json' })}>Export as JSON</button>
      {/if}
      {#if campaign.held}<button onclick={discard}>Delete</button>{/if}
    </div>
    {#if renaming}<TitleForm {title} verb="Save" send={rename} cancel={() => (renaming = false)} />{/if}
    <p class="faint"><small>{file}</small></p>
    {#each backups as backup (backup.file)}
      <p class="row">
        <span class="grow">Backup of {when.format(backup.at)}</span>
        <button onclick={() => duplicate(backup.file)}>Restore as a copy</button>
      </p>
    {/each}
  {/if}
</li>

<style>
  h3 {
    font-size: 1.1em;
  }

  button {
    flex: none;
  }
</style>
