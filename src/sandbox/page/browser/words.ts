import type { PageWords } from '../../../i18n/en/page.js';
import { catalogueOf, languageOf, LANGUAGES } from '../../../i18n/language.js';

export type Words = PageWords;

export const LOCALE_NAMES = Object.fromEntries(LANGUAGES.map(catalogueOf).map(({ demo, name }) => [demo.locale, name]));
export const wordsFor = (locale: string): Words => catalogueOf(languageOf(locale) ?? 'en').page;
