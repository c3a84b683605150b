/**
 * Makes `Date.now()` run evenly in this thread, whatever is done to the system's clock. discord.js times its rate limits
 * by it and takes no other clock, so a step back would hold every message for as long as the step. `new Date()` still
 * gives the system's date.
 */
export function keepDateNowSteady(): void {
  Date.now = () => Math.round(performance.timeOrigin + performance.now());
}
