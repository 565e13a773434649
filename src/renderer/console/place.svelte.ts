export const PAGES = { play: 'Play', recap: 'Recap', log: 'Log', print: 'Print' };

export type PageName = keyof typeof PAGES;
export type DialogName = 'palette' | 'keys' | 'rules' | 'pictures' | 'tv' | 'sharing' | 'about';

function pageInAddress(): PageName {
  const name = location.hash.slice(1);
  return Object.hasOwn(PAGES, name) ? (name as PageName) : 'play';
}

/** Where in the console the facilitator is. The page is in the address, so that a reload comes back to it. */
class Place {
  page = $state(pageInAddress());
  dialog = $state<DialogName | null>(null);
  toast = $state.raw<{ text: string; bad: boolean } | null>(null);
  /** The rule that the reference opens on. */
  rule = $state<string>();
  /** A picture that was dropped or pasted, until it is given a use. */
  picture = $state<string>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    addEventListener('hashchange', () => (this.page = pageInAddress()));
  }

  go(page: PageName): void {
    this.page = page;
    this.dialog = null;
    history.replaceState(null, '', `#${page}`);
  }

  open(dialog: DialogName, rule?: string): void {
    this.dialog = dialog;
    this.rule = rule;
  }

  /** Bad news stays until it is closed. */
  say(text: string, bad = false): void {
    this.toast = { text, bad };
    clearTimeout(this.#timer);
    if (!bad) this.#timer = setTimeout(() => (this.toast = null), 5000);
  }
}

export const place = new Place();
