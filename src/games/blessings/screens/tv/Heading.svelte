<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import { WORLD_NAMES } from '../../content/blessings.ts';
  import type { FairyView, TableView } from '../../views/table.ts';

  let { view, making }: { view: TableView; making: FairyView | undefined } = $props();

  const [above, title] = $derived.by(() => {
    const { step, scene, scenes, time } = view;
    if (scene) {
      const world = WORLD_NAMES[scene.world];
      return [`Scene ${scenes} · ${world} · ${time}`, capitalised(scene.setting || world)];
    }
    if (step === 'ended') return [time, 'So the tale ended'];
    if (step === 'between') return [`After scene ${scenes} · ${time}`, 'Between the worlds'];
    if (!making) return ['Blessings', 'Once upon a time'];
    return ['Making a fairy', `${making.player}, ${making.inPlay.length ? 'who are you?' : 'how are you blessed?'}`];
  });
</script>

<header>
  <div class="row">
    <Flourish />
    <p class="label one-line">{above}</p>
    <Flourish />
  </div>
  <h1 class={title.length > 56 ? 'long clamp' : 'one-line'}><bdi>{title}</bdi></h1>
</header>

<style>
  header {
    --flourish: 11em;
    flex: none;
    text-align: center;
  }

  .row {
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    gap: 1em;
  }

  h1 {
    font-size: 2.3em;
    line-height: 1.3;
  }

  .long {
    font-size: 1.4em;
  }
</style>
