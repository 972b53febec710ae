import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { ROOT } from '../../src/cli/project.js';
import { ensureBrowser, QUIET } from '../e2e/support/browser.js';

const RUNS = 101;

async function bundledOdds() {
  const entry = join(ROOT, 'machines/tag-raid/dice/chances.ts');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, name: 'odds', formats: ['iife'] } },
  });
  return output[0].code;
}

/** Runs in the page. EXP makes the most Saving Rolls, and the SVs change from run to run as a player's would. */
function timeCharts(runs) {
  const rulings = { threatTie: 'beast-prevails', lowCritical: 'hits' };
  const weapon = { melee: false, burst: 5, damage: 14, ammunition: 'EXP', ignoresArmor: false, mods: { mid: 3 } };
  const tag = { action: 'attack', rangedAttack: 13, evade: 11, armor: 5, wounds: 3, attackMod: 0, evadeMod: 0, weapon };
  const foe = { ...tag, threat: null, range: 'mid', cover: true, activeCover: true, shots: 5, aroBurst: 2 };
  return Array.from({ length: runs }, (_, run) => {
    const exchange = { active: { ...tag, attackMod: run % 7 }, foes: [{ ...foe, attackMod: run % 5 }] };
    const start = performance.now();
    const chart = [0, 1].flatMap((who) => globalThis.odds.attackOrEvade(exchange, who, rulings));
    const took = performance.now() - start;
    if (!chart.every((row) => row.ok && row.value.win > 0)) throw new Error('The chart has no odds');
    return took;
  });
}

/** Milliseconds for both sides' odds, shooting and Evading, of Burst 5 against 2 in Chromium at 4× CPU throttle. */
export async function measureOdds() {
  const content = await bundledOdds();
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: QUIET });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = await page.evaluate(timeCharts, RUNS);
    const sorted = times.toSorted((a, b) => a - b);
    return { median: sorted[(RUNS - 1) / 2], first: times[0], slowest: sorted.at(-1) };
  } finally {
    await browser.close();
  }
}
