<script lang="ts">
  import type { Result } from '../../../../engine/result.ts';
  import type { SeatProps } from '../../../../renderer/ui/screens.ts';
  import SeatText from '../../../../renderer/ui/SeatText.svelte';
  import { SUPPORT_IDEAS } from '../../content/ideas/persons.ts';
  import { BREADTH, KIND_WORDS, KINDS } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';
  import { freshId } from './ids.ts';

  let { player, settingUp, act }: { player: PlayerView; settingUp: boolean; act: SeatProps<never>['act'] } = $props();

  function add(name: string, value: number): Promise<Result> {
    const kind = SUPPORT_IDEAS.find((idea) => idea.name === name)?.kind ?? 'traits';
    return act({ type: 'addSupport', player: player.id, support: freshId('support'), name, kind, value });
  }

  function reword(support: string, name: string): Promise<Result> {
    return act({
      type: settingUp && !name.trim() ? 'removeSupport' : 'rewordSupport',
      player: player.id,
      support,
      name,
    });
  }
</script>

<section class="card stack">
  <h2>Supports</h2>
  {#each player.supports as { id: support, name, kind, value } (support)}
    <SeatText name="support:{support}" label="Support at {value}" value={name} save={(text) => reword(support, text)} />
    <select
      aria-label="The kind of {name}"
      value={kind}
      onchange={({ currentTarget }) =>
        act({ type: 'rewordSupport', player: player.id, support, kind: currentTarget.value })}
    >
      {#each KINDS as each (each)}<option value={each}>{KIND_WORDS[each]}</option>{/each}
    </select>
  {/each}
  {#each player.lost as { id, name } (id)}<p class="faint"><s><bdi>{name}</bdi></s> is gone for good.</p>{/each}
  {#each new Set(player.freeSlots) as value (value)}
    <SeatText
      name="slot:{value}"
      label="New at {value}: {BREADTH[value]}"
      value=""
      ideas={SUPPORT_IDEAS.filter((idea) => idea.value === value).map(({ name }) => name)}
      save={(name) => add(name, value)}
    />
  {/each}
</section>
