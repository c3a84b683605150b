import { LANGUAGES } from '../../i18n/language.js';
import { DAY_MINUTES, ROLE_SECONDS, type GameOptions } from '../../table/options.js';
import { PACE_IDS, PACES } from '../../table/lobby/pace.js';

import { parseCount, type Control } from '../controls.js';
import { BUILT_IN_VOICE, SWITCHES } from '../views/set-up/options.js';

/** The change that a control of `views/set-up/options.ts` stands for, or null if it is none that we could have offered. */
export function chosenOptions(
  { args: [, name, pressed] }: Control,
  [value = pressed]: readonly string[],
  packs: readonly string[],
): Partial<GameOptions> | null {
  switch (name) {
    case 'pace': {
      const pace = PACE_IDS.find((id) => id === value);
      return pace ? PACES[pace] : null;
    }
    case 'roleSeconds':
    case 'dayMinutes': {
      const count = parseCount(value);
      const { min, max } = name === 'roleSeconds' ? ROLE_SECONDS : DAY_MINUTES;
      return count !== null && count >= min && count <= max ? { [name]: count } : null;
    }
    case 'language': {
      const language = LANGUAGES.find((id) => id === value);
      return language ? { language } : null;
    }
    case 'voicePack':
      if (value === BUILT_IN_VOICE) return { voicePack: null };
      return value !== undefined && packs.includes(value) ? { voicePack: value } : null;
    default: {
      const key = SWITCHES.find((id) => id === name);
      return key && (value === 'on' || value === 'off') ? { [key]: value === 'on' } : null;
    }
  }
}
