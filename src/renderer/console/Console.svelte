<script lang="ts">
  import PrintShop from '../print/PrintShop.svelte';
  import { providePictures } from '../ui/pictures.ts';
  import { desk } from './desk/desk.svelte.ts';
  import { onBeforeInput, onCommand, onKeydown } from './desk/keyboard.ts';
  import Dialogs from './dialogs/Dialogs.svelte';
  import { receiveFile } from './files.ts';
  import Header from './Header.svelte';
  import { gallery, host } from './host.ts';
  import Library from './library/Library.svelte';
  import Notices from './Notices.svelte';
  import { place } from './place.svelte.ts';
  import OneScreen from './play/OneScreen.svelte';
  import Play from './play/Play.svelte';
  import LogPage from './story/LogPage.svelte';
  import RecapPage from './story/RecapPage.svelte';
  import Toast from './Toast.svelte';

  const { frame } = $derived(host);
  const { campaign } = $derived(desk);
  const oneScreen = $derived(desk.exposed && place.page === 'play');
  host.onCommand = onCommand;
  providePictures((slot) => gallery(frame?.table.campaign?.pictures[slot]));

  function onFiles(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    // Copying from a word processor brings a picture of the text along with it.
    if (!file || (event.type === 'paste' && data.types.includes('text/rtf'))) return;
    event.preventDefault();
    void receiveFile(file);
  }
</script>

<svelte:head><title>{campaign ? `${campaign.title} · Faelight` : 'Faelight'}</title></svelte:head>
<svelte:window
  onkeydown={onKeydown}
  onbeforeinput={onBeforeInput}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={(event) => onFiles(event, event.dataTransfer)}
  onpaste={(event) => onFiles(event, event.clipboardData)}
/>

<div class="console">
  {#if frame && campaign && !oneScreen}<Header {frame} {campaign} />{/if}
  <Notices />
  {#if frame && campaign}
    {#key campaign.id}
      {#if oneScreen}
        <OneScreen {frame} />
      {:else if place.page === 'play'}
        <Play {frame} {campaign} />
      {:else if place.page === 'recap'}
        <RecapPage {campaign} />
      {:else if place.page === 'log'}
        <LogPage {frame} {campaign} />
      {:else}
        <PrintShop {campaign} />
      {/if}
    {/key}
  {:else if frame}
    <Library />
  {/if}
</div>
{#if frame && place.dialog}<Dialogs {frame} />{:else}<Toast />{/if}

<style>
  .console {
    display: flex;
    flex-direction: column;
    height: 100vh;
  }

  /* Zoomed in, or on paper, the whole page scrolls instead of its parts. */
  @media (width < 860px), (height < 480px), print {
    .console {
      height: auto;
      min-height: 100vh;
    }
  }

  @media print {
    .console {
      display: block;
      min-height: 0;
    }

    :global(.screen-only) {
      display: none !important;
    }

    :global(body) {
      background: none;
    }

    :global(html:root) {
      color-scheme: light;
    }
  }
</style>
