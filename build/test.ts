import { attempt, installAndBuild, must } from './steps.ts';

installAndBuild();
for (const script of ['lint', 'types', 'unit']) must(`npm run --silent ${script}`);

const { findBrowser } = await import('./browser.ts');
const asRoot = process.getuid?.() === 0;
// Playwright's download needs system libraries, which only root can add.
const downloaded = (): boolean => attempt(`npx playwright install chromium --no-shell${asRoot ? ' --with-deps' : ''}`);
const fromDebian = (): boolean => asRoot && attempt('apt-get update -qq && apt-get install -y -qq chromium');
if (!findBrowser() && !downloaded() && !fromDebian()) {
  console.error('The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH to where it is.');
  process.exit(1);
}
must('npm run --silent e2e');
