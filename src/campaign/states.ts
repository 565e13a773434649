import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import type { Game, State } from '../engine/game.ts';
import { initialState } from '../engine/play.ts';
import { BadFile, Failure } from './failure.ts';
import { damaged, tooNew } from './probe.ts';
import type { Store } from './store.ts';

const CHECKPOINT_EVERY = 30;
const MAX_STATE_BYTES = 16 * 2 ** 20;
// Level 6 is an eighth smaller than the default, and hardly slower on a state.
const params = { [constants.ZSTD_c_checksumFlag]: 1, [constants.ZSTD_c_compressionLevel]: 6 };

interface Checkpoint {
  id: number;
  version: number;
  json: Buffer;
}

/** Stores each state whole, compressed against a recent one, so that any moment is two reads away. */
export class States {
  #store: Store;
  #game: Game;
  #checkpoint?: Checkpoint;

  constructor(store: Store, game: Game) {
    this.#store = store;
    this.#game = game;
  }

  /** Call inside the transaction of the entry `id`. A checkpoint takes the id of its first entry. */
  pack(id: number, state: State): { checkpoint: number; packed: Buffer } {
    const json = Buffer.from(JSON.stringify(state));
    if (json.length > MAX_STATE_BYTES) throw new Failure('The game would hold more than 16 MB of words: shorten some.');
    const version = this.#game.migrations.length + 1;
    const last = this.#store.get<{ id: number | null }>('SELECT max(id) AS id FROM checkpoint')!.id;
    let checkpoint = last !== null && id - last < CHECKPOINT_EVERY ? this.#read(last) : undefined;
    if (checkpoint?.version !== version) {
      this.#store.run('INSERT INTO checkpoint VALUES (?, ?, ?)', id, version, compress(json));
      // Not cached: the transaction may yet be rolled back.
      checkpoint = { id, version, json };
    }
    return { checkpoint: checkpoint.id, packed: compress(json, checkpoint.json) };
  }

  /** The state after an entry, brought up to the game's present version and checked. Entry 0 is the empty table. */
  after(entry: number): State {
    if (entry === 0) return initialState(this.#game);
    const row = this.#store.get<{ checkpoint: number; state: Buffer }>(
      'SELECT checkpoint, state FROM entry WHERE id = ?',
      entry,
    );
    try {
      const { version, json } = this.#read(row!.checkpoint);
      if (version > this.#game.migrations.length + 1) throw tooNew(this.#store.file);
      const stored = JSON.parse(decompress(row!.state, json).toString()) as State;
      const { value, context } = this.#game.migrations.slice(version - 1).reduce((old, next) => next(old), stored);
      const state = { value, context: this.#game.context.parse(context) };
      this.#game.machine.resolveState(state);
      return state;
    } catch (error) {
      throw error instanceof BadFile ? error : damaged(this.#store.file, `the table after move ${entry} is unreadable`);
    }
  }

  #read(id: number): Checkpoint {
    if (this.#checkpoint?.id !== id) {
      const sql = 'SELECT state_version AS version, state FROM checkpoint WHERE id = ?';
      const { version, state } = this.#store.get<{ version: number; state: Buffer }>(sql, id)!;
      this.#checkpoint = { id, version, json: decompress(state) };
    }
    return this.#checkpoint;
  }
}

function compress(json: Buffer, dictionary?: Buffer): Buffer {
  return zstdCompressSync(json, { params, dictionary, pledgedSrcSize: json.length });
}

function decompress(packed: Buffer, dictionary?: Buffer): Buffer {
  return zstdDecompressSync(packed, { dictionary, maxOutputLength: MAX_STATE_BYTES });
}
