import type { Preview, State } from '../../../engine/game.ts';
import { byId } from '../../../engine/things.ts';
import { counted, countedDice } from '../../../engine/words.ts';
import type { GeasaAction } from '../actions.ts';
import { personName } from '../rules/table.ts';
import { supportOdds } from '../rules/tally.ts';
import type { Tale } from '../state.ts';
import { supportName } from '../story/voice.ts';

/** A Support's exact odds, before it is rolled. */
export function preview({ context: tale }: State<Tale>, action: GeasaAction): Preview | null {
  const target = tale.conflict?.target ?? null;
  if (action.type !== 'useSupport' || target === null) return null;
  const { player, side = 'for' } = action;
  const support = byId(byId(tale.players, player)?.supports ?? [], action.support);
  if (!support) return null;
  const helping = side === 'for' ? `${target} or under` : `over ${target}`;
  return {
    title: `${personName(tale, player)} leans on ${supportName(tale, player, support.id)}`,
    lines: [{ label: `Rolls ${countedDice(support.value)}`, value: `each counts if ${helping}` }],
    odds: supportOdds(support.value, target, side).map((chance, count) => ({
      label: side === 'for' ? counted(count, 'success', 'successes') : counted(count, 'failure'),
      chance,
      good: count > 0,
    })),
    public: true,
  };
}
