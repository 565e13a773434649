import { picked, type Controls, type Hand, type Prompt } from '../../../renderer/flow/controls.ts';
import type { GeasaAction } from '../actions.ts';
import type { ConsoleView } from '../views/console.ts';
import { conflictCommands, faeCommands, sceneCommands } from './commands/play.ts';
import { boardCommands, setupCommands, tableCommands } from './commands/table.ts';
import { bid } from './flows/bidding.ts';
import { chooseElement, outcome } from './flows/conflict.ts';
import { menu, whichPlayer, type Item, type Move } from './flows/parts.ts';
import { roll } from './flows/rolls.ts';
import { endingsOf, startScene } from './flows/scenes.ts';
import { attendance, openEvening } from './flows/seats.ts';
import { setupPrompts } from './flows/setup.ts';
import { playerIn } from './lookup.ts';

type Prompts = Prompt<GeasaAction>[];

function epilogue(view: ConsoleView): Prompts {
  const start = view.players.findIndex(({ id }) => id === view.first);
  const round = [...view.players.slice(start), ...view.players.slice(0, start)].filter(({ elements }) => elements);
  const waiting = round.flatMap(endingsOf).filter(({ done }) => !done);
  function* revise(): Move {
    const player = yield* whichPlayer(view, 'Whose ending?', round);
    return yield* menu({ title: `Which part of ${player.name}’s?` }, endingsOf(player));
  }
  const told = (): Move =>
    menu({ title: 'The tale is told', note: 'The recap has all of it, to read, print or send round.' }, [
      { id: 'revise', label: 'Change an ending', run: revise },
      { id: 'resume', label: 'Take the tale up again', run: { type: 'resumeTale' } },
    ]);
  return [...waiting.map(({ id, run }) => ({ id, flow: run, deferrable: true })), { id: 'told', flow: told }];
}

function stepPrompts(view: ConsoleView, hand: Hand): Prompts {
  switch (view.step) {
    case 'setup':
      return setupPrompts(view, view.phase!);
    case 'opening':
    case 'between':
      return [
        {
          id: 'next',
          flow: () => (view.next ? startScene(view) : attendance(view, 'Nobody is in play. Who is here?')),
        },
      ];
    case 'scene':
    case 'reroll': {
      const { personName, colour } = playerIn(view, view.spotlight);
      return [
        {
          id: 'scene',
          flow: () => menu({ title: `${personName}’s scene`, hint: view.hint, colour }, sceneCommands(view)),
        },
      ];
    }
    case 'element':
      return [{ id: 'element', flow: () => chooseElement(view) }];
    case 'bidding':
      return [{ id: 'bid', flow: () => bid(view, picked(view.bidders, hand)!), pickable: true }];
    case 'outcome': {
      const { narrators, parts } = view.conflict!;
      const pickable = narrators.length === 1 && parts.filter(({ rerolls }) => rerolls).length > 1;
      return [{ id: 'outcome', flow: () => outcome(view, hand), pickable }];
    }
    case 'epilogue':
      return epilogue(view);
  }
}

export function controls(view: ConsoleView, hand: Hand): Controls<GeasaAction> {
  const prompts: Prompts = [];
  if (hand.resuming && view.step !== 'setup' && view.step !== 'epilogue') {
    prompts.push({ id: 'evening', flow: () => openEvening(view), deferrable: true });
  }
  const rollers = view.step === 'epilogue' ? [] : view.rollers.map((id) => playerIn(view, id));
  if (rollers.length) {
    // The id names every debt, so that rolls which were put off are asked for again when another falls due.
    const id = `roll:${rollers.map((player) => `${player.id}=${player.owes}`).join()}`;
    prompts.push({
      id,
      flow: () => roll(view, picked(rollers, hand)!),
      deferrable: true,
      pickable: rollers.length > 1,
    });
  }
  if (view.layingOut) {
    const ready: Item = { id: 'playOn', label: 'Play on', run: { type: 'playOn' } };
    const question = { title: 'Lay out your dice as the TV shows', suggested: ready.id };
    prompts.push({ id: 'layOut', flow: () => menu(question, [ready]), deferrable: true });
  }
  return {
    step: view.phase ?? view.step,
    prompts: [...prompts, ...stepPrompts(view, hand)],
    commands: [
      ...setupCommands(view),
      ...sceneCommands(view),
      ...conflictCommands(view, hand),
      ...faeCommands(view),
      ...tableCommands(view),
      ...boardCommands(view),
    ],
  };
}
