import type { Campaign } from '../campaign.ts';
import { buildRecap, type Scope } from './build.ts';
import { chatOf } from './chat.ts';
import { articleOf, pageOf } from './html.ts';
import { markdownOf } from './markdown.ts';

const FORMATS = { md: markdownOf, html: pageOf, article: articleOf, chat: chatOf };

export interface RecapRequest extends Scope {
  format: keyof typeof FORMATS;
}

export function recapText(campaign: Campaign, request: RecapRequest): string {
  return FORMATS[request.format](buildRecap(campaign, request));
}
