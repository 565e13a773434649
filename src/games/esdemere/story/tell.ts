import type { Stamped } from '../../../engine/game.ts';
import type { StoryLine } from '../../../engine/story.ts';
import type { EsdemereAction } from '../actions.ts';
import { stepOf } from '../rules/find.ts';
import type { City } from '../state.ts';
import { conflictTellers } from './conflict.ts';
import { correctionTellers } from './corrections.ts';
import type { Moment, Tellers } from './line.ts';
import { peopleTellers } from './people.ts';
import { yearTellers } from './year.ts';

const tellers: Tellers = { ...peopleTellers, ...yearTellers, ...conflictTellers, ...correctionTellers };

export function tell(before: City, action: Stamped<EsdemereAction>, after: City): StoryLine[] {
  const teller = tellers[action.type] as (action: EsdemereAction, moment: Moment) => StoryLine[];
  return teller(action, { before: before.context, after: after.context, step: stepOf(before) });
}
