/** One numbered rule in our own words. The palette, the TV, the printed summary and the manual all read these. */
export interface Rule {
  id: string;
  /** The heading that it stands under. */
  section: string;
  title: string;
  text: string;
  /** Where we filled a gap in the game's text. Each is shown as our ruling. */
  rulings?: string[];
  /** The steps at which the reference opens on this rule. */
  steps?: string[];
  /** Its line on the one-page summary. A rule without one is left off that page. */
  brief?: string;
}
