import type { Messages } from './en/messages/index.js';
import { catalogueOf, type Language } from './language.js';

export type { Messages };

export function messages(language: Language): Messages {
  return catalogueOf(language).messages;
}
