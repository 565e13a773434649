import { rollDice } from '../../../engine/dice.ts';
import type { Action } from '../../../engine/game.ts';
import type { Result } from '../../../engine/result.ts';
import { choose, type Flow } from '../../flow/ask.ts';
import type { Command, Hand, Keys, Prompt } from '../../flow/controls.ts';
import { asOne, flowOf, LUCK, replay, signature, type Given } from '../../flow/replay.ts';
import { keep, recall } from '../../ui/kept.ts';
import { host } from '../host.ts';
import { place } from '../place.svelte.ts';
import { CONSOLES } from '../screens.ts';
import { answerSoFar, faultIn, withKeys } from './answers.ts';
import { newSeed, reached, seedsFrom, withoutLastAnswer, type Asked, type Run } from './asked.ts';
import { sharedCommands } from './commands.ts';
import type { Errand } from './errand.ts';
import { SHARED_KEYS } from './keys.ts';

const DRAFTS_KEPT = 40;

/** Kept for each campaign, so that a half-made move survives a reload. */
interface Memory {
  prompt?: Run;
  command?: Run;
  putOff: string[];
  drafts: Record<string, unknown>;
}

/** A prompt with nothing to ask still waits for Enter. */
function* confirmed(flow: () => Flow): Flow {
  yield* choose({ title: 'Ready?', options: [{ value: true, label: 'Go on' }], suggested: true });
  return yield* flow();
}

/** Runs a game's prompts and commands: which question is on show, what has been typed for it, and the move it makes. */
class Desk {
  readonly campaign = $derived(host.frame?.campaign);
  readonly screens = $derived(this.campaign && CONSOLES[this.campaign.game]);
  readonly paused = $derived(host.frame?.table.cover === 'pause');
  /** One-screen mode: the table can see the console. */
  readonly exposed = $derived(!!host.frame?.table.look.oneScreen);
  readonly #name = $derived(`desk:${this.campaign?.id}`);
  readonly #revision = $derived(this.campaign?.revision);
  #memory = $derived<Memory>(recall(this.#name) ?? { putOff: [], drafts: {} });
  #picked = $state.raw<{ by: number; revision?: number }>({ by: 0 });
  #seed = $state(newSeed());
  /** The question whose answer is being saved, which stays on show until the core replies. */
  #sending = $state.raw<{ asked?: Asked }>();
  refusal = $state('');
  echo = $state.raw<{ text: string }>();
  /** Counts what has been done, so that the focus comes back to the prompt after each. */
  turn = $state(0);
  /** Called once the core has replied. */
  onReply?: (ok: boolean) => void;

  readonly hand: Hand = $derived({
    pick: this.#picked.revision === this.#revision ? this.#picked.by : 0,
    resuming: !!this.campaign?.resuming,
  });
  readonly controls = $derived(this.screens?.controls(this.campaign!.view, this.hand));
  readonly keys: Keys = $derived({ ...this.screens?.keys, ...SHARED_KEYS });
  readonly commands: Command[] = $derived([
    ...((!this.paused && this.controls?.commands) || []),
    ...(host.frame ? sharedCommands(host.frame) : []),
  ]);
  readonly putOff: Prompt[] = $derived(
    this.controls?.prompts.filter(({ id }) => this.#memory.putOff.includes(id)) ?? [],
  );
  readonly prompt: Prompt | undefined = $derived.by(() => {
    const prompts = (!this.paused && this.controls?.prompts) || [];
    const open = prompts.filter((each) => !this.putOff.includes(each));
    return open.find(({ id }) => id === this.#memory.prompt?.id) ?? open[0] ?? prompts.at(-1);
  });

  readonly asked: Asked | undefined = $derived.by(() => {
    if (this.#sending?.asked) return this.#sending.asked;
    const { prompt } = this;
    const begun = this.#memory.command;
    const command = begun && this.commands.find(({ id, why }) => id === begun.id && !why);
    const commanded = command && this.#ask('command', command.id, () => flowOf(command));
    if (commanded || !prompt) return commanded;
    return this.#ask('prompt', prompt.id, prompt.flow) ?? this.#ask('prompt', prompt.id, () => confirmed(prompt.flow));
  });
  readonly draft: unknown = $derived(this.asked && this.#memory.drafts[this.asked.draft]);
  readonly soFar: unknown = $derived(this.asked && answerSoFar(this.asked.question, this.draft));

  get busy(): boolean {
    return !!this.#sending;
  }

  commandFor(key: string): Command | undefined {
    return this.commands.find(({ id }) => this.keys[id]?.keys.includes(key));
  }

  write(draft: unknown): void {
    const { from, id, given, draft: name } = this.asked!;
    const others = Object.entries(this.#memory.drafts).filter(([each]) => each !== name);
    this.refusal = '';
    this.#remember({
      [from]: { id, given },
      drafts: Object.fromEntries([...others, [name, draft]].slice(-DRAFTS_KEPT)),
    });
  }

  answer(answer: unknown = this.soFar, rolled = false): void {
    const { asked } = this;
    if (!asked || this.busy) return;
    const fault = faultIn(asked.question, answer);
    if (fault) return this.refuse(fault);
    this.#advance(asked, [...asked.given, { to: signature(asked.question), answer, rolled }], asked);
  }

  roll(): void {
    const question = this.asked?.question;
    if (question?.kind === 'dice') this.answer(rollDice(Math.random, question.count), true);
  }

  start(id: string): void {
    const command = this.commands.find((each) => each.id === id);
    if (!command || this.busy) return;
    if (command.why) this.refuse(command.why);
    else this.#advance({ from: 'command', id, flow: () => flowOf(command) }, []);
  }

  /** Steps back, leaves a command or puts a prompt off. Says whether there was anything to do. */
  back(): boolean {
    const { asked } = this;
    if (!asked || this.busy) return false;
    const { from, id } = asked;
    if (!asked.first) this.#remember({ [from]: { id, given: withoutLastAnswer(asked.given) } });
    else if (from === 'command') this.#leave(asked, false);
    else if (this.prompt?.deferrable) this.#remember({ prompt: undefined, putOff: [...this.#memory.putOff, id] });
    else return false;
    this.#moveOn();
    return true;
  }

  takeUp(id: string): void {
    const putOff = this.#memory.putOff.filter((each) => each !== id);
    this.#remember({ putOff, prompt: { id, given: [] }, command: undefined });
    this.#moveOn();
  }

  pick(by: number): void {
    this.#picked = { by: this.hand.pick + by, revision: this.#revision };
    this.#remember({ prompt: undefined });
    this.#moveOn();
  }

  refuse(reason: string): void {
    if (place.page === 'play' && this.campaign) this.refusal = reason;
    else place.say(reason, true);
  }

  #ask(from: Asked['from'], id: string, flow: () => Flow): Asked | undefined {
    const begun = this.#memory[from];
    const step = reached(flow, begun?.id === id ? begun.given : [], this.#seed);
    if (!step) return undefined;
    const depth = step.given.filter(({ to }) => to !== LUCK).length;
    const taken = from === 'prompt' && !depth ? this.commands.flatMap((each) => this.keys[each.id]?.keys ?? []) : [];
    const draft = `${id}\n${signature(step.question)}\n${depth}`;
    return { from, id, flow, given: step.given, question: withKeys(step.question, taken), draft, first: !depth };
  }

  #advance(run: Pick<Asked, 'from' | 'id' | 'flow'>, answers: Given[], asked?: Asked): void {
    const step = replay(run.flow(), answers, seedsFrom(this.#seed));
    this.#moveOn();
    if ('actions' in step) return void this.#finish(run, step.actions, step.given, asked);
    this.#seed = newSeed();
    this.#remember({ [run.from]: { id: run.id, given: step.given } });
    place.go('play');
  }

  async #finish(run: Pick<Asked, 'from' | 'id'>, actions: Action[], given: Given[], asked?: Asked): Promise<void> {
    const declined = !actions.length && run.from === 'prompt' && this.prompt?.deferrable;
    const sent = actions.length ? this.#send(actions, given) : undefined;
    if (sent) this.#sending = { asked: this.asked };
    const reply = sent ? await sent : ({ ok: true } as const);
    this.#sending = undefined;
    if (reply.ok) {
      const { question } = asked ?? {};
      const text =
        question?.kind === 'choose' && sent && question.echo?.(given.findLast(({ to }) => to !== LUCK)!.answer);
      if (sent) this.echo = text ? { text } : undefined;
      this.#seed = newSeed();
      if (asked) this.#leave(run, true);
      if (sent || declined)
        this.#remember({ putOff: [...this.putOff, ...(declined ? [run] : [])].map(({ id }) => id) });
    } else this.refuse(reply.reason);
    if (sent) this.onReply?.(reply.ok);
  }

  #send(actions: Action[], given: Given[]): Promise<Result> | void {
    if (actions[0]!.type === 'errand') return (actions[0] as Errand).run();
    const rolled = given.some((each) => each.rolled);
    return host.call('act', { action: asOne(actions), revision: this.#revision, rolled });
  }

  /** Words outlive a flow that was only left, since they are slow to type again. */
  #leave({ from, id }: Pick<Asked, 'from' | 'id'>, done: boolean): void {
    const stays = ([name]: [string, unknown]): boolean =>
      !name.startsWith(`${id}\n`) || (!done && name.startsWith(`${id}\nwords:`));
    const drafts = Object.fromEntries(Object.entries(this.#memory.drafts).filter(stays));
    this.#remember({ [from]: undefined, drafts });
  }

  #moveOn(): void {
    this.refusal = '';
    this.turn++;
  }

  #remember(change: Partial<Memory>): void {
    this.#memory = { ...this.#memory, ...change };
    keep(this.#name, this.#memory);
  }
}

export const desk = new Desk();
