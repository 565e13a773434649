import { clause, sentence } from '../../../engine/words.ts';
import type { GeisWords } from '../state.ts';
import { FORM_WORDS, MECHANIC_WORDS } from './terms.ts';

/** People type the joining word about half of the time. */
function after(joiner: string, words: string): string {
  const bare = clause(words.trim()).replace(new RegExp(`^${joiner}\\s+`, 'i'), '');
  return bare && ` ${joiner} ${bare}`;
}

/** A Geis as the Fae speaks it. The parts that are still missing are left out. */
export function geisSentence({ form, action, when, penalty, until, mechanic }: GeisWords): string {
  const deed = clause(action.trim()).replace(/^(you )?(must|can[’']?t|cannot)\s+/i, '') || '…';
  const [told, ruled] = [clause(penalty.trim()), mechanic ? MECHANIC_WORDS[mechanic] : ''];
  const orElse = after('or else', told && ruled ? `${told} (${ruled})` : told || ruled);
  return sentence(
    `You ${FORM_WORDS[form]} ${deed}${after('when', when)}${orElse && `,${orElse}`}${after('until', until)}`,
  );
}
