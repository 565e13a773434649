import type { State } from '../../engine/game.ts';
import type { Character, Gauges, Standing } from '../../engine/story.ts';
import { sessionLabel } from '../../engine/words.ts';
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

  const eveningOf = (session: Session): Evening => {
    const within = { first: Math.max(span.first, session.first), last: Math.min(span.last, session.last) };
    const lines = log.find({ span: within, private: scope.private });
    const scenes = scenesOf(lines, cast, !!scope.dice, (entry) => campaign.states.after(entry), game.gauges);
    return { heading: sessionLabel(session), date: date.format(session.started), scenes };
  };
  const sessions = campaign.sessions.all().filter(({ first, last }) => first <= span.last && last >= span.first);
  return {
    title: campaign.settings.title,
    part,
    game: game.name,
    credit: game.credit,
    cast: cast.filter(({ player, about }) => player !== undefined || about.length),
    evenings: sessions.map(eveningOf).filter(({ scenes }) => scenes.length),
    standing: game.standing(state).filter(({ items }) => items.length),
  };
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
    return {
      chapter: opening?.chapter ?? null,
      title,
      colour: cast.find(({ id }) => id === opening?.people[0])?.colour ?? null,
      paragraphs: paragraphsOf(kept.filter(({ detail, starred }) => dice || starred || !detail)),
      results: kept.flatMap(({ result }) => result ?? []),
      gauges: title === null ? undefined : gauges?.(stateAfter(run.at(-1)!.entry)),
    };
  });
  return scenes.filter(({ chapter, title, paragraphs }) => chapter ?? title ?? paragraphs.length);
}

/** Runs sentences together, with a break after each conflict, round each note, and between story and dice. */
function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  let length = 0;
  for (const [index, line] of lines.entries()) {
    const last = lines[index - 1];
    const apart = (each: Line): boolean => each.kind === 'note' || each.private;
    const breaks =
      !last || last.result || last.detail !== line.detail || apart(last) || apart(line) || length > LONG_PARAGRAPH;
    if (breaks) paragraphs.push([]);
    length = (breaks ? 0 : length) + line.text.length;
    paragraphs.at(-1)!.push(line);
  }
  return paragraphs;
}
