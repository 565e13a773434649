<!-- @component What the console has put on the TV in place of the game. -->
<script lang="ts">
  import type { Stage, TableFrame } from '../../protocol/frames.ts';
  import type { Gallery } from '../host/gallery.ts';
  import Few from '../ui/Few.svelte';
  import Flourish from '../ui/Flourish.svelte';
  import { RULES } from '../ui/games.ts';
  import Panel from '../ui/Panel.svelte';
  import Qr from '../ui/Qr.svelte';
  import Previously from './Previously.svelte';

  interface Props {
    stage: Stage;
    campaign: NonNullable<TableFrame['campaign']>;
    gallery: Gallery;
  }

  let { stage, campaign, gallery }: Props = $props();

  /** The largest size, in em, at which so many characters fill no more than so many square em. */
  function sizeFor(text: string, area: number, largest: number): number {
    const length = text.length + 40 * text.split('\n').length;
    return Math.max(1, Math.min(largest, Math.sqrt(area / length)));
  }
</script>

{#snippet heading(label: string, title: string)}
  <header class="stack">
    <p class="label one-line">{label}</p>
    <h1 class="one-line">{title}</h1>
    <Flourish />
  </header>
{/snippet}

{#snippet limit(title: string, meaning: string, typed: string)}
  <Panel {title} --flex="1" --panel-padding="1.2em 1.6em">
    <p class="voice faint large">{meaning}</p>
    <Few items={typed ? typed.split(/\s*\n\s*/) : ['None so far']}>
      {#snippet item(text)}<bdi class="clamp larger">{text}</bdi>{/snippet}
    </Few>
  </Panel>
{/snippet}

<div class="stage stack grow">
  {#if stage.kind === 'previously'}
    {@render heading([campaign.title, stage.session].filter(Boolean).join(' · '), 'Previously…')}
    <Previously {stage} />
  {:else if stage.kind === 'picture'}
    {#if gallery(stage.hash)}<img src={gallery(stage.hash)} alt="Shown to the table" />{/if}
  {:else if stage.kind === 'text'}
    {const size = $derived(sizeFor(stage.text, 1900, 4))}
    <Flourish />
    <p class="voice clamp words" dir="auto" style:font-size="{size}em" style:--lines={Math.floor(22 / size)}>
      {stage.text}
    </p>
    <Flourish />
  {:else if stage.kind === 'limits'}
    {@render heading('Anyone can add to these, at any time', 'Lines and veils')}
    <div class="pair">
      {@render limit('Lines', 'These do not come into the tale at all.', stage.lines)}
      {@render limit('Veils', 'These may happen, but out of sight.', stage.veils)}
    </div>
  {:else if stage.kind === 'rule'}
    {const rule = $derived(RULES[campaign.game]?.find(({ id }) => id === stage.id))}
    {#if rule}
      {@render heading(`${rule.section} · ${rule.id}`, rule.title)}
      <div class="rule stack" style:font-size="{sizeFor([rule.text, ...(rule.rulings ?? [])].join('\n'), 1900, 1.9)}em">
        <p class="words">{rule.text}</p>
        {#each rule.rulings ?? [] as ruling (ruling)}<p class="faint"><b>Our ruling:</b> {ruling}</p>{/each}
      </div>
    {/if}
  {:else if stage.kind === 'join'}
    {@render heading(campaign.title, 'Take your seat')}
    <Qr address={stage.address} invite={stage.invite} --qr="20em" />
    <p class="larger">Join the laptop’s Wi-Fi, and scan this with your phone’s camera.</p>
  {/if}
</div>

<style>
  .stage {
    --gap: 1.3em;
    --flourish: 20em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  header {
    --gap: 0.3em;
    max-width: 100%;
  }

  h1 {
    font-size: 3.4em;
    line-height: 1.3;
  }

  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .words {
    white-space: pre-line;
  }

  .clamp.words {
    max-width: 86%;
  }

  .rule {
    width: 84%;
    text-align: start;
  }

  .pair {
    display: flex;
    gap: 2em;
    width: 90%;
    min-height: 14em;
  }

  .large {
    font-size: 1.3em;
  }

  .larger {
    font-size: 1.7em;
  }
</style>
