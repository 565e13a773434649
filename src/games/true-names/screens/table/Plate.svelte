<!-- @component A large seal that glows, `--seal` wide. It is drawn in afresh when its picture changes. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Seal from '../parts/Seal.svelte';

  let seal: ComponentProps<typeof Seal> = $props();
</script>

{#key `${seal.id}:${seal.art}`}
  <div><Seal {...seal} /></div>
{/key}

<style>
  div {
    flex: none;
    border-radius: 50%;
    background: radial-gradient(closest-side, color-mix(in srgb, currentColor 22%, transparent), transparent);
    box-shadow: 0 0 3em color-mix(in srgb, currentColor 16%, transparent);
    animation: kindle 0.8s ease-out;
    transition: color 0.6s;
  }

  @keyframes kindle {
    from {
      opacity: 0;
    }
  }
</style>
