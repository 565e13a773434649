import { createReadStream, createWriteStream, mkdirSync, rmSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname, extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileNameOf } from '../campaign/files.ts';
import { MAX_IMPORT_BYTES } from '../campaign/transfer.ts';
import { newToken } from '../core/door.ts';
import type { Saved } from '../protocol/calls.ts';
import { turnAway } from './http.ts';

/** A browser has no paths, so files pass through a scratch folder as uploads and downloads. */
export class Parcels {
  #folder: string;
  #waiting = new Map<string, string>();

  constructor(scratch: string) {
    this.#folder = join(scratch, `faelight-${newToken()}`);
  }

  async save(name: string, write: (path: string) => Promise<unknown> | void): Promise<Saved> {
    const path = this.#place(name);
    await write(path);
    const ticket = `/download/${newToken()}`;
    this.#waiting.set(ticket, path);
    return { download: ticket };
  }

  /** Each ticket works once. */
  async download(ticket: string, response: ServerResponse): Promise<void> {
    const path = this.#waiting.get(ticket);
    if (!path) return turnAway(response, 404, 'That download is over. Save it again from the console.');
    this.#waiting.delete(ticket);
    const name = encodeURIComponent(basename(path)).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    response.setHeader('Content-Type', 'application/octet-stream');
    response.setHeader('Content-Disposition', `attachment; filename*=UTF-8''${name}`);
    await pipeline(createReadStream(path), response);
    rmSync(dirname(path), { recursive: true });
  }

  async upload(name: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!(Number(request.headers['content-length']) <= MAX_IMPORT_BYTES)) {
      return turnAway(response, 413, 'That file is larger than the limit of 500 MB for an import.');
    }
    const path = this.#place(fileNameOf(basename(name, extname(name))) + extname(name).replace(/[^.\w]/g, ''));
    await pipeline(request, createWriteStream(path));
    response.end(path);
  }

  clear(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #place(name: string): string {
    const folder = join(this.#folder, newToken());
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return join(folder, name);
  }
}
