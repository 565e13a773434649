import { capitalised, shortened } from '../../../../engine/words.ts';
import { choose, which, words, type Asks } from '../../../../renderer/flow/ask.ts';
import type { Field } from '../../../../renderer/flow/questions.ts';
import { geisSentence } from '../../content/geis.ts';
import { GEIS_IDEAS } from '../../content/ideas/play.ts';
import { FORM_WORDS, FORMS, MECHANIC_WORDS, MECHANICS } from '../../content/terms.ts';
import type { GeisWords } from '../../state.ts';
import type { GeisView } from '../../views/player.ts';
import type { TableView } from '../../views/table.ts';
import { geasaIn } from '../lookup.ts';
import { menu, type Move } from './parts.ts';

/** Asks for a Geis part by part, reading it back as one sentence. Empty when the words are to follow. */
export function* composeGeis(personName: string, was?: GeisWords): Asks<Partial<GeisWords>> {
  const form = yield* choose({
    title: `What kind of Geis is on ${personName}?`,
    options: [
      ...FORMS.map((value) => ({ value, label: `You ${FORM_WORDS[value]}…` })),
      ...(was ? [] : [{ value: 'later' as const, label: 'The words can follow' }]),
    ],
    suggested: was?.form ?? 'must',
  });
  if (form === 'later') return {};
  const field = (part: keyof typeof GEIS_IDEAS, label: string): Field => ({
    label,
    initial: was?.[part],
    ideas: GEIS_IDEAS[part],
  });
  const parts = yield* words({
    title: `The Geis on ${personName}`,
    hint: 'No Geis is for ever: give it a deed or a time that ends it.',
    fields: {
      action: field('action', `You ${FORM_WORDS[form]}`),
      when: field('when', 'when'),
      penalty: field('penalty', 'or else'),
      until: field('until', 'until'),
    },
    readBack: (typed) => geisSentence({ form, ...typed, mechanic: null }),
  });
  const mechanic = yield* choose<NonNullable<GeisWords['mechanic']> | 'none'>({
    title: 'Does breaking it touch the dice?',
    note: geisSentence({ form, ...parts, mechanic: null }),
    options: [
      { value: 'none', label: 'No, only the story' },
      ...MECHANICS.map((value) => ({ value, label: capitalised(MECHANIC_WORDS[value]) })),
    ],
    suggested: was?.mechanic ?? 'none',
  });
  return { form, ...parts, mechanic: mechanic === 'none' ? null : mechanic };
}

export function* tendGeis(geis: GeisView): Move {
  const { id, personName, sentence, colour, broken, unfinished } = geis;
  return yield* menu({ title: `The Geis on ${personName}`, note: shortened(sentence, 300), colour }, [
    {
      id: 'break',
      key: 'B',
      label: 'It is broken',
      why: broken ? 'It is broken already. Its way out lifts it.' : null,
      run: { type: 'breakGeis', geis: id },
    },
    { id: 'lift', key: 'L', label: 'It is lifted', run: { type: 'liftGeis', geis: id } },
    {
      id: 'reword',
      key: 'W',
      label: unfinished ? 'Finish its words' : 'Change its words',
      *run() {
        return { type: 'rewordGeis', geis: id, ...(yield* composeGeis(personName, geis)) };
      },
    },
  ]);
}

export function* tendGeasa(view: TableView): Move {
  const geasa = geasaIn(view);
  const id = yield* which({
    title: 'Which Geis?',
    options: geasa.map(({ id, personName, sentence, colour }) => ({
      value: id,
      label: personName,
      detail: shortened(sentence, 60),
      colour,
    })),
  });
  return yield* tendGeis(geasa.find((geis) => geis.id === id)!);
}
