import type { Catalogue } from './en/index.js';
import * as locales from './locales.js';

export type Language = keyof typeof locales;

const catalogues: Readonly<Record<Language, Catalogue>> = locales;

export const LANGUAGES = Object.keys(catalogues) as readonly Language[];

/** Everything that is written or said in a language. */
export function catalogueOf(language: Language): Catalogue {
  return catalogues[language];
}

export function byLanguage<Value>(make: (catalogue: Catalogue) => Value): Readonly<Record<Language, Value>> {
  const entries = LANGUAGES.map((language) => [language, make(catalogueOf(language))]);
  return Object.fromEntries(entries) as Record<Language, Value>;
}

/** Each language's name for itself. */
export const LANGUAGE_NAMES = byLanguage(({ name }) => name);

/** Those whose spoken lines have clips in `audio`. The others play in text. */
export const VOICED_LANGUAGES: readonly Language[] = LANGUAGES.filter((language) => catalogueOf(language).voiced);

/** The language for a Discord locale or a typed tag (`pt`, `en-GB`, `pt_br`), if we speak it. */
export function languageOf(locale: string | null | undefined): Language | undefined {
  const base = (tag: string): string | undefined => tag.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => base(language) === base(locale ?? ''));
}
