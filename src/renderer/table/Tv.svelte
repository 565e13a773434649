<!-- @component The table as the room sees it. It fills its parent, and everything in it is sized in its em. -->
<script lang="ts">
  import type { TableFrame } from '../../protocol/frames.ts';
  import type { Gallery } from '../host/gallery.ts';
  import { providePictures } from '../ui/pictures.ts';
  import Working from '../ui/Working.svelte';
  import Backdrop from './Backdrop.svelte';
  import { enlarge } from './enlarge.ts';
  import Plate from './Plate.svelte';
  import { TABLES } from './screens.ts';
  import Stage from './Stage.svelte';
  import TestCard from './TestCard.svelte';
  import { diceIn, travel, type Places } from './travel.ts';

  interface Props {
    frame: TableFrame;
    gallery: Gallery;
    notice?: string;
    /** A small copy, in which nothing moves. */
    still?: boolean;
  }

  let { frame, gallery, notice, still = false }: Props = $props();
  const { campaign, stage, cover, look } = $derived(frame);
  const screens = $derived(campaign && TABLES[campaign.game]);
  const view = $derived(stage?.kind === 'replay' ? stage.view : campaign?.view);
  const Screen = $derived((stage?.kind === 'extra' && screens?.extras?.[stage.id]?.Screen) || screens?.Table);
  const caption = $derived(notice ?? (stage?.kind === 'replay' ? stage.text : undefined));
  providePictures((slot) => gallery(campaign?.pictures[slot]));

  let room = $state<HTMLElement>();
  let before: Places | undefined;
  $effect.pre(() => void (view && room && !still && (before ??= diceIn(room))));
  $effect(() => {
    if (!view || !before) return;
    const frame = requestAnimationFrame(() => {
      if (room && before) travel(before, room);
      before = undefined;
    });
    return () => cancelAnimationFrame(frame);
  });

  let glass = $state<HTMLElement>();
  $effect(() => {
    const { scale } = frame.look;
    if (glass && room) return enlarge(glass, room, scale);
  });
</script>

<div class="tv" style:--accent={screens?.accent} style:--margin={look.margin}>
  {#if cover !== 'blank'}
    <div class="glass" bind:this={glass}>
      <Backdrop picture={cover || stage ? undefined : gallery(campaign?.pictures.scene)} />
      <div class="room" bind:this={room}>
        {#if cover === 'pause'}
          <Plate
            title="Let’s pause"
            words="Take a breath. Nobody has to say why, and anything in the tale can change."
          />
        {:else if stage?.kind === 'testCard'}
          <TestCard />
        {:else if !campaign || !Screen}
          <Plate title="Faelight" words="Gather round. The tale will begin soon." />
        {:else if stage && stage.kind !== 'replay' && stage.kind !== 'extra'}
          <Stage {stage} {campaign} {gallery} />
        {:else}
          <Screen {view} resuming={campaign.resuming && !stage} hints={look.hints} />
          {#if frame.working && !stage}<div class="over"><Working preview={frame.working} most={12} /></div>{/if}
        {/if}
        {#if caption !== undefined && !cover}
          <p class="over caption row">
            {#if !notice}<span class="label">Looking back</span>{/if}
            <bdi class="clamp voice">{caption}</bdi>
          </p>
        {/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .tv {
    position: relative;
    width: 100%;
    height: 100%;
    container-type: size;
    overflow: clip;
    background: #000;
    color: var(--ink);
    color-scheme: dark;
  }

  /* 24 px at 1080p with the usual margin. A wider margin shrinks the picture, and so never crops it. */
  .glass {
    position: absolute;
    inset: 0;
    font: calc(min(100cqw / 75.2, 100cqh / 42.3) * (1 - var(--margin) / 50) * var(--scale, 1)) / 1.3 var(--text);
  }

  .room {
    position: absolute;
    inset: calc(var(--margin) * 1%);
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    padding: 1.1em 0.6em;
    contain: size layout;
  }

  .over {
    --total: 3.2em;
    position: absolute;
    z-index: 5;
    inset: auto 0.6em 0.6em;
    padding: 0.8em 1.3em;
    border: 0.07em solid var(--accent);
    border-radius: 0.9em 0.2em;
    background: var(--card);
    box-shadow: 0 0 2.5em 0.8em var(--page);
    font-size: 1.1em;
  }

  .caption {
    --gap: 1em;
    inset: auto 0 0;
    width: fit-content;
    max-width: 90%;
    margin-inline: auto;
    padding-block: 0.35em;
  }

  .caption .label {
    flex: none;
  }

  .caption .clamp {
    flex-shrink: 1;
  }
</style>
