<script lang="ts">
  import type { ConsoleFrame } from '../../../protocol/frames.ts';
  import Name from '../../ui/Name.svelte';
  import FileButton from '../FileButton.svelte';
  import { PICTURE_TYPES } from '../files.ts';
  import { ask, gallery } from '../host.ts';
  import { place } from '../place.svelte.ts';

  let { frame }: { frame: ConsoleFrame } = $props();
  const placed = $derived(frame.table.campaign?.pictures ?? {});
  const slots = $derived([
    { slot: 'scene', name: 'This scene', colour: null },
    ...(frame.campaign?.cast ?? []).map(({ id, name, colour }) => ({ slot: `portrait:${id}`, name, colour })),
  ]);

  async function use(done: Promise<{ ok: boolean }>): Promise<void> {
    if (!(await done).ok) return;
    place.picture = undefined;
    place.dialog = null;
  }

  const show = (hash: string): Promise<void> => use(ask('show', { show: { kind: 'picture', hash } }));
</script>

{#if place.picture}
  {const hash = $derived(place.picture)}
  <div class="row wrap new">
    {#if gallery(hash)}<img src={gallery(hash)} alt="Just added" />{/if}
    <div class="stack grow">
      <button class="primary" data-first onclick={() => show(hash)}>Show it full screen</button>
      <button onclick={() => use(ask('placePicture', { slot: 'scene', hash }))}>Put it behind this scene</button>
      <h3 class="label">Or make it the portrait of</h3>
      <div class="row wrap" style:--gap="0.3em">
        {#each slots.slice(1) as { slot, name, colour } (slot)}
          <button onclick={() => use(ask('placePicture', { slot, hash }))}><Name {name} {colour} /></button>
        {:else}
          <p class="faint">Nobody is in the tale yet.</p>
        {/each}
      </div>
    </div>
  </div>
{/if}
<div class="row wrap">
  <FileButton accept={PICTURE_TYPES}>Choose a picture…</FileButton>
  <p class="faint">Or drop or paste one on the console, at any time. PNG, JPEG or WebP, up to 25 MB.</p>
</div>
{#each slots.filter(({ slot }) => placed[slot]) as { slot, name, colour } (slot)}
  <div class="row placed">
    <img src={gallery(placed[slot])} alt="" />
    <span class="grow"><Name {name} {colour} /></span>
    <button onclick={() => show(placed[slot]!)}>Show full screen</button>
    <button onclick={() => ask('placePicture', { slot, hash: null })}>Remove</button>
  </div>
{/each}

<style>
  .new {
    --gap: 1em;
    align-items: start;
  }

  .new img {
    max-width: 18em;
    max-height: 16em;
  }

  img {
    border-radius: 0.4em;
  }

  .placed img {
    width: 3em;
    height: 3em;
    object-fit: cover;
  }
</style>
