#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// The rest is loaded only now, so that its compiled code is cached for the next run.
enableCompileCache();
const { main } = await import('./commands.ts');
await main();
