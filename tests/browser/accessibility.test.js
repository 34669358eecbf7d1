import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, startSite } from "./site.js";
import { tour } from "./tour.js";

const site = await startSite({ players: 20 });
after(() => site.stop());

for (const [name, options] of Object.entries({
  "light, on a phone": { ...PHONE, deviceScaleFactor: 1 },
  "dark, on a desktop, in Chinese": { ...DESKTOP, colorScheme: "dark", locale: "zh-TW" },
  "high contrast, on a phone, in Spanish": { ...PHONE, deviceScaleFactor: 1, contrast: "more", locale: "es" },
})) {
  test(`no page breaks a rule of axe-core or scrolls sideways: ${name}`, async () => {
    const faults = [];
    // axe itself needs script. The pages have none, and their policy would not run it.
    await tour(site, { ...options, javaScriptEnabled: true, reducedMotion: "reduce" }, async (kind, page) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false, rules: { "target-size": { enabled: true } } }));
      faults.push(...violations.map(({ id, nodes }) => `${kind}: ${id} at ${nodes[0].target}`));
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > options.viewport.width) faults.push(`${kind}: too wide`);
    });
    assert.deepEqual(faults, []);
  });
}
