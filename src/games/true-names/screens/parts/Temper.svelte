<!-- @component How a thing stands towards one who knows its name, and what that adds to the next calling. -->
<script lang="ts">
  import { signed } from '../../../../engine/words.ts';
  import { TEMPERS, type Temper } from '../../content/terms.ts';

  let { temper }: { temper: Temper } = $props();
  const { label, value } = $derived(TEMPERS[temper]);
</script>

<span class={temper === 'even' ? 'faint' : temper === 'respectful' ? 'good' : 'bad'}>
  {value ? `${label} ${signed(value)}` : label}
</span>

<style>
  span {
    flex: none;
    white-space: nowrap;
  }
</style>
