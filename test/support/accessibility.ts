import axe from 'axe-core';
import type { Screen } from '../../scripts/driver/screen';

/** The rules whose verdict depends on colours. The others need no second run. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** axe-core's serious and critical findings on a screen, in light and in dark, one line each. */
export async function accessibilityFaults(screen: Screen): Promise<string[]> {
  if (!(await screen.page.evaluate(() => 'axe' in globalThis))) await screen.page.evaluate(axe.source);
  const faults: string[] = [];
  for (const scheme of ['dark', 'light'] as const) {
    await screen.setScheme(scheme);
    // Sandboxed frames hold other people's pages and run no script, so axe cannot enter them.
    const options = {
      iframes: false,
      resultTypes: ['violations'],
      runOnly: scheme === 'dark' ? COLOUR_RULES : undefined,
    };
    const violations = (await screen.page.evaluate(
      `axe.run(${JSON.stringify(options)}).then(({ violations }) => violations)`,
    )) as axe.Result[];
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        faults.push(...nodes.map((node) => `${scheme}: ${id} at ${node.target.join(' ')}: ${node.failureSummary}`));
  }
  return faults;
}
