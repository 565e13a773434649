import { start } from '../start.ts';
import Guest from './Guest.svelte';

start(Guest);
