import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, startSite } from "./site.js";

const site = await startSite();
after(() => site.stop());

// A browser keeps custom properties and conditions as they are written, so spaces that mean nothing are dropped here.
async function rulesOf(page, css) {
  const rules = await page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return [...sheet.cssRules].map((rule) => rule.cssText);
  }, css);
  return rules.map((rule) => rule.replace(/\s+/g, " ").replace(/ ?([,/*]) ?|([(:]) | (\))/g, "$1$2$3")).sort();
}

test("the minified stylesheet has the rules of every source file", async () => {
  const folder = join(import.meta.dirname, "../../assets/css");
  const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8")).join("");
  const page = await site.visitor(DESKTOP);
  await page.goto("/");
  const served = await (await page.request.get(await page.getAttribute("[rel=stylesheet]", "href"))).text();

  assert.ok(served.length < source.length);
  assert.deepEqual(await rulesOf(page, served), await rulesOf(page, source));
});
