import type { StoryLine } from '../../../engine/story.ts';
import { byId } from '../../../engine/things.ts';
import type { Perhaps } from '../../../engine/telling.ts';
import { clause, sentence, stopBefore } from '../../../engine/words.ts';
import type { ActionOf, GeasaAction } from '../actions.ts';
import { faeName, personName, playerOf } from '../rules/table.ts';
import type { End, Part, Tale } from '../state.ts';

/** The lines of each action, from the tale after it and the tale before it. */
export type Tellers = {
  [T in GeasaAction['type']]?: (tale: Tale, action: ActionOf<T>, before: Tale) => StoryLine | StoryLine[];
};

/** Most of Geasa's sentences are the players' own, so unlike the engine's this leaves their first letter as typed. */
export function asTyped(...sentences: Perhaps[]): string[] {
  const said = sentences.filter((each): each is string => !!each);
  return said.map((each, index) => (sentence(each) === each ? each : each + stopBefore(said[index + 1])));
}

export function told(kind: string, people: string[], ...sentences: Perhaps[]): StoryLine {
  return { kind, people, text: asTyped(...sentences).join(' ') };
}

export function noted(...line: Parameters<typeof told>): StoryLine {
  return { ...told(...line), detail: true };
}

/** A Person goes by their player's id in the cast, so a Fae and an NPP need their own. */
export function faeId(player: string): string {
  return `fae:${player}`;
}

export function nppId(npp: string): string {
  return `npp:${npp}`;
}

/** "The ferryman" in the middle of a sentence. */
export function within(name: string): string {
  return name.replace(/^(The|An?) /, (article) => article.toLowerCase());
}

export function quoted(words: string): string {
  return `“${clause(words)}”`;
}

export function roleName(tale: Tale, { player, npp }: Pick<Part, 'player' | 'npp'>): string {
  return byId(tale.npps, npp)?.name ?? personName(tale, player);
}

export function supportName(tale: Tale, player: string, id: string | undefined): string {
  return byId(playerOf(tale, player).supports, id)!.name || 'an unnamed Support';
}

export function endName(tale: Tale, { kind, player, id }: End): string {
  if (kind === 'fae') return faeName(tale, player);
  const person = personName(tale, player);
  if (kind === 'support') return `${person}’s Support ${quoted(supportName(tale, player, id))}`;
  return kind === 'goal' ? `${person}’s Goal ${quoted(byId(playerOf(tale, player).goals, id)!.text)}` : person;
}
