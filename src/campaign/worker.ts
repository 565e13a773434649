import { appendFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { backUp, copyCampaign } from './backups.ts';
import { plainly } from './failure.ts';
import { writeWhole } from './files.ts';
import type { Job, JobNews } from './jobs.ts';
import { readCampaign } from './open.ts';
import { recapText } from './recap/index.ts';
import { exportJson, importJson } from './transfer.ts';

function tell(news: JobNews): void {
  parentPort!.postMessage(news);
}

function perform(job: Job): string | void {
  const progress = (done: number): void => tell({ done });
  switch (job.kind) {
    case 'backup':
      return backUp(job.from, job.folder, job.at);
    case 'copy':
      return copyCampaign(job.from, job.to, job);
    case 'import':
      return importJson(job.from, job.to, progress);
    case 'export': {
      const write = (draft: string): void => {
        for (const text of exportJson(job.from, progress)) appendFileSync(draft, text);
      };
      return writeWhole(job.to, write, true);
    }
    case 'recap': {
      const campaign = readCampaign(job.from);
      try {
        return recapText(campaign, job.request);
      } finally {
        campaign.close();
      }
    }
  }
}

try {
  tell({ result: perform(workerData as Job) ?? '' });
} catch (error) {
  tell({ failure: plainly(error) });
}
