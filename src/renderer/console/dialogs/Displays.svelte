<!-- @component Where the desktop app puts the TV's view. -->
<script lang="ts">
  import type { DesktopView } from '../../../protocol/frames.ts';
  import { ask } from '../host.ts';

  const NEWS: Record<DesktopView['tv'], string> = {
    showing: 'The table’s view is on the TV.',
    window: 'The table’s view is in a window. Drag it to the TV, and press F there for full screen.',
    off: 'The table’s view is switched off.',
    lost: 'The display that you chose has gone. Its view comes back when it does, or you can pick another.',
    blocked: 'This console is on the TV’s display, and is never covered. Move it to another, or pick a display below.',
    unplaceable: 'Wayland lets no app place a window. Drag the table’s window to the TV, and press F there.',
    alone:
      'There is one display, or the TV mirrors it. To extend the desktop, press Windows+P and choose Extend; on a Mac, ' +
      'open System Settings, Displays, and use the TV as an extended display; on Linux, choose Join in the display ' +
      'settings. Or use one-screen mode.',
  };
  const MODES = { auto: 'Full screen on a display', window: 'A movable window', off: 'No TV' } as const;

  let { desktop }: { desktop: DesktopView } = $props();
</script>

<p role="status">{NEWS[desktop.tv]}</p>
<div class="row wrap">
  {#each ['auto', 'window', 'off'] as const as mode (mode)}
    <button aria-pressed={desktop.mode === mode} onclick={() => ask('desktop', { do: 'mode', mode })}>
      {MODES[mode]}
    </button>
  {/each}
  {#if desktop.tv === 'window' || desktop.tv === 'unplaceable'}<button
      onclick={() => ask('desktop', { do: 'fullScreen' })}
    >
      Fill its screen
    </button>{/if}
</div>
{#if desktop.displays.length > 1}
  <div class="row wrap">
    {#each desktop.displays as { number, name, console, tv } (number)}
      <button aria-pressed={tv} onclick={() => ask('desktop', { do: 'display', number })}>
        <kbd>{number}</kbd>{name}{console ? ' (this console)' : ''}
      </button>
    {/each}
    <button onclick={() => ask('desktop', { do: 'identify' })}>Flash their numbers</button>
  </div>
{/if}
