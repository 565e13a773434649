import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Failure } from './failure.ts';
import type { RecapRequest } from './recap/index.ts';
import type { Progress } from './transfer.ts';

/** Work that grows with the campaign, and so must not run where play does. */
export type Job = { from: string } & (
  | { kind: 'backup'; folder: string; at: number }
  | { kind: 'copy'; to: string; suffix?: string; replace?: boolean }
  | { kind: 'export' | 'import'; to: string }
  | { kind: 'recap'; request: RecapRequest }
);

export type JobNews = { done: number } | { result: string } | { failure: string };

// The worker sits beside this module, both in the source and in the build.
const WORKER = `${import.meta.dirname}/worker${extname(import.meta.filename)}`;

export function runJob(job: Job, progress?: Progress): Promise<string> {
  return new Promise((resolve, reject) => {
    new Worker(WORKER, { workerData: job, execArgv: [] })
      .on('message', (news: JobNews) => {
        if ('done' in news) progress?.(news.done);
        else if ('result' in news) resolve(news.result);
        else reject(new Failure(news.failure));
      })
      .on('error', reject);
  });
}
