import { mount, type Component } from 'svelte';
import './ui/theme.css';

/** Shows a page, unless `old-browser.js` has put its notice there. */
export function start(Page: Component): void {
  if (!document.documentElement.hasAttribute('data-too-old')) mount(Page, { target: document.body });
}
