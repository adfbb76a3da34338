// The dates of daily puzzles, which are written as 2027-01-31 and belong to no time zone.

const FORMAT = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** The date on the player's own calendar. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * As in "Sun 31 Jan 2027".
 * @param {string} date
 */
export const inWords = (date) => FORMAT.format(new Date(date)).replace(",", "");
