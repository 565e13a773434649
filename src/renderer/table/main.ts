import { start } from '../start.ts';
import TablePage from './TablePage.svelte';

start(TablePage);
