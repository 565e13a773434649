import type { Character, Gauges, Standing } from '../../../engine/story.ts';
import { passage } from '../../../engine/telling.ts';
import { clause, listed } from '../../../engine/words.ts';
import { charactersOf } from '../rules/roster.ts';
import type { NamesState } from '../state.ts';
import { afflictionView, curseView, ledgerView } from '../views/parts.ts';
import { quoted } from './moments.ts';

export function cast({ context: { roster } }: NamesState): Character[] {
  return roster.map(({ id, name, kind, player, colour, about, anger, passions }) => {
    const loves = listed(passions.map(({ text }) => `“${clause(text)}”`));
    const nature = anger
      ? `Anger ${anger}${loves && `, and would kill over ${loves}`}`
      : kind !== 'victim' && `A ${kind}`;
    return {
      id,
      name,
      colour,
      ...(kind === 'character' && { player }),
      about: [passage(about), passage(nature)].filter(Boolean),
    };
  });
}

const TEMPER_TOLD = {
  even: (thing: string, caller: string) => `${caller} knows the true name of ${thing}`,
  angered: (thing: string, caller: string) => `${thing} is angry with ${caller}, who knows the name`,
  respectful: (thing: string, caller: string) => `${thing} respects ${caller}, who knows the name`,
  free: (thing: string, caller: string) => `${thing} is free of ${caller} for ever`,
};

export function standing({ context: tale }: NamesState): Standing[] {
  const curses = tale.curses.map((curse) => {
    const { bearer, caster, text, left } = curseView(tale, curse);
    const by = curse.bearer === curse.caster ? 'their own curse' : `the curse of ${caster}`;
    return passage(`${bearer.name} bears ${by} (${left})`, quoted(text));
  });
  const afflictions = charactersOf(tale).flatMap((being) => {
    const affliction = afflictionView(tale, being);
    if (!affliction) return [];
    return passage(`${being.name} is ${affliction.kind === 'madness' ? 'a beast' : 'depressed'} (${affliction.left})`);
  });
  const names = ledgerView(tale).flatMap(({ name, callers }) =>
    callers.map((caller) => passage(TEMPER_TOLD[caller.temper](name, caller.name))),
  );
  return [
    { title: 'Curses', items: curses },
    { title: 'Madness and depression', items: afflictions },
    { title: 'True names', items: names },
  ].filter(({ items }) => items.length);
}

export function gauges({ context }: NamesState): Gauges {
  const readings = charactersOf(context).map(({ id, name, colour, anger }) => ({
    id,
    label: name,
    colour: colour!,
    value: anger!,
  }));
  return { title: 'Anger', readings };
}
