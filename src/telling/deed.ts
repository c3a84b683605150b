import type { Person, Voice } from '../i18n/catalogue/telling.js';
import { catalogueOf } from '../i18n/language.js';
import type { Naming } from '../i18n/naming.js';
import { withoutStopAfterCut } from '../lib/names.js';
import type { Deed } from '../rules/night/facts.js';
import type { Seat } from '../rules/places.js';

/** One full sentence. It says no more than the deed holds, so it is safe to show to the actor at any time. */
export function tellDeed(deed: Deed, actor: Seat, person: Person, naming: Naming, lapsed: boolean = false): string {
  const words = catalogueOf(naming.language).telling;
  const voice: Voice = { naming, actor, person, lapsed };
  const subject = words.subject(voice);
  return withoutStopAfterCut(`${subject}${subject && ' '}${words.deed(deed, voice)}.`);
}
