import axe from 'axe-core';
import { expect } from 'vitest';
import type { Phone } from './site-phone.js';

/** Runs in the page. */
function layoutFaults() {
  const faults: string[] = [];
  const root = document.querySelector('dialog') ?? document.body;
  if (document.documentElement.scrollWidth > screen.width) faults.push('scrolls sideways');
  for (const control of root.querySelectorAll('button:not(.unseen), select')) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 44) faults.push(`small: ${control.textContent}`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    if (node.parentElement.closest('.unseen')) continue;
    for (const word of node.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`broken word: ${word[0]}`);
    }
  }
  return faults;
}

/** It fits the phone, and passes the checks for a screen reader. */
export async function checkScreen(phone: Phone, name: string) {
  const { page } = phone;
  await page.evaluate(() => document.fonts.ready);
  await phone.keep(name);
  await page.evaluate(axe.source);
  // A card that is half under the bar at the foot of the screen is not a small target.
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ rules: { 'target-size': { enabled: false } } })",
  );
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`);
  expect.soft([...faults, ...(await page.evaluate(layoutFaults))], name).toEqual([]);
}
