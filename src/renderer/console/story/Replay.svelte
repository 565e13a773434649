<!-- @component The table as it was at a line, here and, if asked, on the TV. The live game is not touched. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Line } from '../../../campaign/log.ts';
  import type { ConsoleFrame, Stage } from '../../../protocol/frames.ts';
  import { ask } from '../host.ts';
  import Key from '../Key.svelte';
  import SmallTv from '../SmallTv.svelte';

  interface Props {
    frame: ConsoleFrame;
    line: Line;
    step(by: number): void;
    jump?(): void;
  }

  let { frame, line, step, jump }: Props = $props();
  const onTv = $derived(frame.table.stage?.kind === 'replay');
  let stage = $state.raw<Stage>();

  function show(on: boolean): void {
    void ask('show', { show: on ? { kind: 'replay', line: line.id } : null });
  }

  $effect(() => {
    const { id, text } = line;
    void ask('moment', { line: id }).then((reply) => reply.ok && (stage = { kind: 'replay', view: reply.view, text }));
    untrack(() => onTv && show(true));
  });
  onDestroy(() => frame.table.stage?.kind === 'replay' && ask('show', { show: null }));
</script>

{#if stage}<SmallTv frame={{ ...frame.table, cover: null, stage }} />{/if}
<div class="row wrap" style:--gap="0.3em">
  <button onclick={() => step(-1)}><Key key="↑" /> Earlier</button>
  <button onclick={() => step(1)}><Key key="↓" /> Later</button>
  {#if jump}<button onclick={jump}><Key key="Enter" /> Go to this moment</button>{/if}
  <button aria-pressed={onTv} onclick={() => show(!onTv)}>Show on the TV</button>
</div>
