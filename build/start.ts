import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installAndBuild, ROOT } from './steps.ts';

installAndBuild();
// npm runs scripts in the project's folder, but a file's name is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ROOT);
await import(pathToFileURL(join(ROOT, 'out/main/cli.js')).href);
