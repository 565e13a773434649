import type { State } from '../../engine/game.ts';
import type { Character, Gauges, Standing } from '../../engine/story.ts';
import { listed, sessionLabel } from '../../engine/words.ts';
import type { Campaign } from '../campaign.ts';
import { Failure } from '../failure.ts';
import { END, type Line, type Span } from '../log.ts';
import type { Session } from '../sessions.ts';

export interface Scope {
  /** A session's number. */
  session?: number;
  /** The id of the line that opens a chapter. */
  chapter?: number;
  dice?: boolean;
  private?: boolean;
}

export interface Scene {
  chapter: string | null;
  /** Null for what comes before a session's first scene. */
  title: string | null;
  colour: number | null;
  paragraphs: Line[][];
  results: ('won' | 'lost')[];
  /** As the scene ended. */
  gauges?: Gauges;
}

export interface Evening {
  heading: string;
  date: string;
  scenes: Scene[];
}

export interface Recap {
  title: string;
  /** The session or chapter, if it is not the whole campaign. */
  part: string | null;
  game: string;
  credit: string;
  cast: Character[];
  evenings: Evening[];
  standing: Standing[];
}

const LONG_PARAGRAPH = 420;

/** Reads what the journal says happened. No rule runs again. */
export function buildRecap(campaign: Campaign, scope: Scope): Recap {
  const { game, log } = campaign;
  const { part, span } = spanOf(campaign, scope);
  const lastEntry = log.find({ span: { first: 0, last: span.last }, private: true, limit: 1 })[0]?.entry ?? 0;
  const state = campaign.states.after(lastEntry);
  const cast = game.cast(state);
  const date = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

  const names = new Map(cast.map(({ id }) => [id, new Set<string>()]));
  function stateAfter(entry: number): State {
    const then = campaign.states.after(entry);
    for (const { id, name } of game.cast(then)) names.get(id)?.add(name);
    return then;
  }

  const eveningOf = (session: Session): Evening => {
    const within = { first: Math.max(span.first, session.first), last: Math.min(span.last, session.last) };
    const lines = log.find({ span: within, private: scope.private });
    const scenes = scenesOf(lines, cast, !!scope.dice, stateAfter, game.gauges);
    return { heading: sessionLabel(session), date: date.format(session.started), scenes };
  };
  const sessions = campaign.sessions.all().filter(({ first, last }) => first <= span.last && last >= span.first);
  const evenings = sessions.map(eveningOf).filter(({ scenes }) => scenes.length);
  const lines = linesOf(evenings);
  return {
    title: campaign.settings.title,
    part,
    game: game.name,
    credit: game.credit,
    cast: cast
      .map((each) => withOldNames(each, names.get(each.id)!, lines))
      .filter(({ player, about }) => player !== undefined || about.length),
    evenings,
    standing: game.standing(state).filter(({ items }) => items.length),
  };
}

export function linesOf(evenings: Evening[]): Line[] {
  return evenings.flatMap(({ scenes }) => scenes.flatMap(({ paragraphs }) => paragraphs.flat()));
}

/** The answer to "What changed?" */
export function sumsUp({ kind, scene, detail }: Line): boolean {
  return kind === 'scene' && scene === null && !detail;
}

/** Lines keep the name that they were told with, so the cast says who that was. */
function withOldNames(character: Character, names: Set<string>, lines: Line[]): Character {
  const introduction = [character.name, character.player, ...character.about].join(' ');
  const old = [...names].filter(
    (name) => !introduction.includes(name) && lines.some(({ text }) => text.includes(name)),
  );
  return old.length ? { ...character, about: [...character.about, `Earlier called ${listed(old)}.`] } : character;
}

function spanOf({ sessions, log }: Campaign, scope: Scope): { part: string | null; span: Span } {
  if (scope.session !== undefined) {
    const session = sessions.numbered(scope.session);
    return { part: sessionLabel(session), span: session };
  }
  if (scope.chapter === undefined) return { part: null, span: { first: 0, last: END } };
  const [opening, next] = log.chapters().filter(({ id }) => id >= scope.chapter!);
  if (!opening) throw new Failure('There is no such chapter.');
  return { part: opening.chapter, span: { first: opening.entry, last: next ? next.entry - 1 : END } };
}

function scenesOf(
  lines: Line[],
  cast: Character[],
  dice: boolean,
  stateAfter: (entry: number) => State,
  gauges?: (state: State) => Gauges,
): Scene[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    if (!runs.length || (!line.omitted && (line.scene !== null || line.chapter !== null))) runs.push([]);
    runs.at(-1)!.push(line);
  }
  const scenes = runs.map((run): Scene => {
    const opening = run[0]!.omitted ? undefined : run[0];
    const kept = run.filter(({ omitted }) => !omitted);
    const title = opening?.scene ?? null;
    // Before the first scene there are no gauges to show, but the cast may have had other names.
    const state = stateAfter(((title === null && kept.find(({ detail }) => !detail)) || run.at(-1)!).entry);
    return {
      chapter: opening?.chapter ?? null,
      title,
      colour: colourOf(opening, cast),
      paragraphs: paragraphsOf(
        kept.filter(({ detail, starred }) => dice || starred || !detail),
        cast,
      ),
      results: kept.flatMap(({ result }) => result ?? []),
      gauges: title === null ? undefined : gauges?.(state),
    };
  });
  return scenes.filter(({ chapter, title, paragraphs }) => chapter ?? title ?? paragraphs.length);
}

function colourOf(line: Line | undefined, cast: Character[]): number | null {
  return cast.find(({ id }) => id === line?.people[0])?.colour ?? null;
}

/** Runs sentences together, with a break after each conflict, round each note, and between story and dice. */
function paragraphsOf(lines: Line[], cast: Character[]): Line[][] {
  const apart = (line: Line): boolean => line.kind === 'note' || line.private || sumsUp(line);
  const ending = (line: Line): number | null => (line.kind === 'epilogue' ? colourOf(line, cast) : null);
  const paragraphs: Line[][] = [];
  let length = 0;
  for (const [index, line] of lines.entries()) {
    const last = lines[index - 1];
    const turns = !last || last.result || last.detail !== line.detail || ending(last) !== ending(line);
    const breaks = turns || apart(last) || apart(line) || length > LONG_PARAGRAPH;
    if (breaks) paragraphs.push([]);
    length = (breaks ? 0 : length) + line.text.length;
    paragraphs.at(-1)!.push(line);
  }
  return paragraphs;
}
