<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { place } from './place.svelte.ts';
</script>

{#if place.toast}
  <div class={['card row screen-only', { bad: place.toast.bad }]} role={place.toast.bad ? 'alert' : 'status'}>
    <p>{place.toast.text}</p>
    <button class="quiet" aria-label="Close this message" onclick={() => (place.toast = null)}><X size={16} /></button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: auto 1em 1em;
    width: fit-content;
    max-width: 48em;
    margin-inline: auto;
    border-color: currentColor;
    box-shadow: 0 0.3em 1.5em #0006;
  }
</style>
