import { listed } from '../../../../engine/words.ts';
import { choose, line, newId } from '../../../../renderer/flow/ask.ts';
import type { Prompt } from '../../../../renderer/flow/controls.ts';
import type { GeasaAction } from '../../actions.ts';
import { PHASE_WORDS, PHASES, type Phase } from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { playerIn } from '../lookup.ts';
import { askElements, askFae, askGoal, askPerson, askSupport, LATER } from './answers.ts';
import { grant, prospectsOf } from './fae.ts';
import { asPerson, menu, seatOptions, type Item, type Move } from './parts.ts';
import { hereIn, quickStart } from './roll-up.ts';

export function beginnings(view: ConsoleView): Item[] {
  return [
    {
      id: 'quickStart',
      label: 'Quick start',
      detail: 'Roll up what is missing, and rewrite it later',
      why: hereIn(view).length < 2 ? 'Geasa needs two players who are here.' : null,
      run: () => quickStart(view),
    },
    { id: 'begin', label: 'Begin play', why: view.why.beginPlay, run: { type: 'beginPlay' } },
  ];
}

function* seat(view: ConsoleView): Move {
  const enough = view.players.length >= 2;
  const name = yield* line(
    view.players.length ? 'Who sits next?' : 'Who is playing?',
    { label: 'Player’s name', required: !enough },
    { note: enough ? 'Leave it empty when everyone has a seat.' : 'One name at a time, in the order that you sit.' },
  );
  return name.trim() ? { type: 'addPlayer', player: yield* newId('player'), name } : yield* onward(view, 'seats');
}

function* chooseFirst(view: ConsoleView): Move {
  const { question, advice } = PHASE_WORDS.first;
  const player = yield* choose({
    title: question,
    hint: advice,
    options: seatOptions(view, view.players),
    suggested: view.first!,
  });
  return [
    { type: 'chooseFirst', player },
    { type: 'goToPhase', phase: 'stories' },
  ];
}

function* offerDeal(view: ConsoleView, fae: PlayerView): Move {
  const prospects = prospectsOf(view, fae);
  const after = prospects.filter((other) => view.players.indexOf(other) > view.players.indexOf(fae));
  const person = yield* choose({
    title: `${fae.name}: whose Person does ${fae.faeName} tempt?`,
    colour: fae.colour,
    options: [...seatOptions(view, prospects, asPerson), { ...LATER, value: '' }],
    suggested: [...after, ...prospects].find(({ debts }) => !debts.length)?.id,
  });
  return person ? yield* grant(fae, playerIn(view, person)) : null;
}

function* unlessEmpty(asks: ReturnType<typeof askPerson | typeof askFae>): Move {
  const action = yield* asks;
  return Object.entries(action).some(([field, text]) => field !== 'type' && field !== 'player' && text.trim())
    ? action
    : null;
}

const QUESTIONS: Partial<Record<Phase, (player: PlayerView, view: ConsoleView) => Move>> = {
  stories: (player) => unlessEmpty(askPerson(player)),
  elements: askElements,
  goals: askGoal,
  supports: (player) => askSupport(player, player.freeSlots[0]!),
  fae: (player) => unlessEmpty(askFae(player)),
  deals: (player, view) => offerDeal(view, player),
};

function onward(view: ConsoleView, phase: Phase): Move {
  const next = PHASES[PHASES.indexOf(phase) + 1];
  const go = (to: Phase, label: string): Item => ({
    id: 'next',
    key: '1',
    label,
    run: { type: 'goToPhase', phase: to },
  });
  if (phase === 'seats') {
    const guided = { ...go('first', 'Make characters together'), detail: 'The TV asks each question in turn' };
    return menu({ title: 'How shall we begin?', suggested: 'next' }, [guided, ...beginnings(view)]);
  }
  if (next) {
    const { name, question } = PHASE_WORDS[next];
    const tangle =
      phase === 'goals' || phase === 'supports' ? 'Before you go on, link some of them to other people.' : '';
    const title = `Next: ${name}. ${question}`;
    return menu({ title, hint: tangle, suggested: 'next' }, [go(next, `On to ${name}`), ...beginnings(view)]);
  }
  const behind = view.players.filter(({ missing }) => missing).map(({ name }) => name);
  const note = behind.length ? `${listed(behind)} can fill in the rest during play.` : 'Everyone is ready.';
  const suggested = view.why.beginPlay ? undefined : 'begin';
  return menu({ title: 'Shall the tale begin?', note, suggested }, beginnings(view).toReversed());
}

export function setupPrompts(view: ConsoleView, phase: Phase): Prompt<GeasaAction>[] {
  const last = { id: `onward:${phase}`, flow: () => onward(view, phase) };
  const seating = { id: `seat:${view.players.length}`, flow: () => seat(view) };
  if (view.players.length < 2) return [seating];
  if (phase === 'seats') return view.why.addPlayer ? [last] : [{ ...seating, deferrable: true }, last];
  if (phase === 'first') return [{ id: 'first', flow: () => chooseFirst(view) }];
  if (!view.asking) return [last];

  const player = playerIn(view, view.asking);
  function* flow(): Move {
    return (yield* QUESTIONS[phase]!(player, view)) ?? { type: 'skipAnswer', player: player.id };
  }
  const answered = phase === 'goals' ? player.goals.length : phase === 'supports' ? player.freeSlots.length : 0;
  return [{ id: `${phase}:${player.id}:${answered}`, flow, deferrable: true }, last];
}
