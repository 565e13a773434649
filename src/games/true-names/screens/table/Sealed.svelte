<!-- @component An entry beside its seal or, when `large`, under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Art } from '../../views/stage.ts';
  import Seal from '../parts/Seal.svelte';
  import Plate from './Plate.svelte';

  interface Props {
    id: string;
    art?: Art;
    large: boolean;
    tone: 'accent' | 'faint' | 'bad';
    children: Snippet;
  }

  let { id, art, large, tone, children }: Props = $props();
</script>

<div class={['sealed', { large }]}>
  <div style:color="var(--{tone})">
    {#if large}<Plate {id} {art} --seal="9.5em" />{:else}<Seal {id} {art} small />{/if}
  </div>
  <div class="words">{@render children()}</div>
</div>

<style>
  .sealed {
    display: flex;
    gap: 0.7em;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .words :global(h3) {
    font-size: 1.15em;
  }

  .large {
    flex-direction: column;
    align-items: center;
    text-align: center;
  }

  .large .words {
    width: 100%;
  }
</style>
