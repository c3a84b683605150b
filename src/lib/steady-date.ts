/**
 * Makes `Date.now()` run evenly in this thread, whatever is done to the system's clock. discord.js times its rate limits
 * by it, and @discordjs/voice its packets, so a step back would stall every message and all audio for as long as the
 * step. Neither takes a clock. `new Date()` still gives the system's date.
 */
export function keepDateNowSteady(): void {
  Date.now = () => Math.round(performance.timeOrigin + performance.now());
}
