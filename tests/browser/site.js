// Starts the real binary and a real Chromium with script off.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

const binary = process.env.PUZZLED_BINARY ?? join(import.meta.dirname, "../../target/debug/puzzled");
const browserPath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

/** @type {import("playwright-core").BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** @type {import("playwright-core").BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A zone in which it is now about noon, so that no test meets midnight. */
function noon() {
  const hours = new Date().getUTCHours() - 12;
  return { zone: `Etc/GMT${hours < 0 ? "" : "+"}${hours}`, today: new Date().toISOString().slice(0, 10) };
}

/**
 * Today's answers are crane, 0123 and limón.
 * @param {{ players?: number }} [options] simulated players to start with
 */
export async function startSite({ players = 0 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "puzzled-"));
  const { zone, today } = noon();
  const env = {
    PUZZLED_DATABASE: join(folder, "puzzled.db"),
    PUZZLED_LISTEN: "127.0.0.1:0",
    PUZZLED_TIMEZONE: zone,
    PUZZLED_RATE_LIMIT: "off",
    PUZZLED_LOG: "error",
  };
  /** @param {string[]} words */
  const run = (...words) => execFileSync(binary, words, { env, stdio: "pipe" }).toString().trim();
  for (const [game, answer] of Object.entries({ word: "crane", "1a2b": "0123", palabra: "limón" })) {
    run("schedule", game, today, answer);
  }
  if (players) run("demo", "--players", String(players), "--days", "40");
  const server = spawn(binary, { env, stdio: ["ignore", "pipe", "inherit"] });
  const url = String((await once(server.stdout, "data"))[0]).match(/http:\S+/)?.[0] ?? "";
  const browser = await chromium.launch({ executablePath: browserPath, args: ["--disable-background-networking"] });
  return {
    url,
    today,
    run,
    /** @param {import("playwright-core").BrowserContextOptions} options */
    async visitor(options) {
      const page = await (await browser.newContext({ baseURL: url, javaScriptEnabled: false, ...options })).newPage();
      page.setDefaultTimeout(30_000);
      return page;
    },
    async stop() {
      await browser.close();
      server.kill();
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

/**
 * Does something that loads a page, and waits for that page.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} action
 */
export async function load(page, action) {
  await Promise.all([page.waitForEvent("load"), action()]);
}

/**
 * Types each guess wherever the focus is, as a player would.
 * @param {import("playwright-core").Page} page
 * @param {string[]} guesses
 */
export async function type(page, ...guesses) {
  for (const guess of guesses) {
    await page.locator("#guess:focus").waitFor();
    await page.keyboard.type(guess);
    await load(page, () => page.keyboard.press("Enter"));
  }
}

/**
 * Fills a form's fields by name, and sends it with Enter.
 * @param {import("playwright-core").Page} page
 * @param {Record<string, string>} fields
 */
export async function submit(page, fields) {
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, value);
  await load(page, () => page.keyboard.press("Enter"));
}

/**
 * The link that a page offers for copying.
 * @param {import("playwright-core").Page} page
 */
export async function shownLink(page) {
  return (await page.textContent("#link")) ?? "";
}
