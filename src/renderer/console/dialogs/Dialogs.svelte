<script lang="ts">
  import type { Component } from 'svelte';
  import type { ConsoleFrame } from '../../../protocol/frames.ts';
  import Key from '../Key.svelte';
  import { place, type DialogName } from '../place.svelte.ts';
  import Toast from '../Toast.svelte';
  import About from './About.svelte';
  import KeyList from './KeyList.svelte';
  import Palette from './Palette.svelte';
  import Pictures from './Pictures.svelte';
  import Rules from './Rules.svelte';
  import Sharing from './Sharing.svelte';
  import TvSetup from './TvSetup.svelte';

  const DIALOGS: Record<DialogName, { title: string; Body: Component<{ frame: ConsoleFrame }>; width: number }> = {
    palette: { title: 'Commands', Body: Palette as Component, width: 38 },
    keys: { title: 'Keys', Body: KeyList as Component, width: 68 },
    rules: { title: 'Rules', Body: Rules, width: 56 },
    pictures: { title: 'Pictures', Body: Pictures, width: 44 },
    tv: { title: 'The TV', Body: TvSetup, width: 42 },
    sharing: { title: 'TVs and phones', Body: Sharing, width: 46 },
    about: { title: 'About Faelight', Body: About as Component, width: 40 },
  };

  let { frame }: { frame: ConsoleFrame } = $props();
  const { title, Body, width } = $derived(DIALOGS[place.dialog ?? 'about']);

  function close(): void {
    place.dialog = null;
  }

  function show(dialog: HTMLDialogElement): () => void {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => dialog.close();
  }
</script>

{#key title}
  <dialog
    class="card stack screen-only"
    aria-labelledby="dialog-title"
    closedby="any"
    style:width="{width}em"
    oncancel={close}
    {@attach show}
  >
    <div class="row">
      <h2 id="dialog-title" class="grow">{title}</h2>
      <button class="quiet" onclick={close}>Close <Key key="Escape" /></button>
    </div>
    <Body {frame} />
    <Toast />
  </dialog>
{/key}

<style>
  dialog {
    --gap: 0.8em;
    max-width: 94vw;
    max-height: 90vh;
    margin-top: 5vh;
    padding: 1em 1.3em 1.2em;
    color: inherit;
    box-shadow: 0 0.5em 3em #0007;
  }

  dialog::backdrop {
    background: #0d0c1a99;
  }
</style>
