import { catalogueOf, type Language } from '../../i18n/language.js';

export type DemoWords = ReturnType<typeof catalogueOf>['demo'];
export const demoWords = (language: Language): DemoWords => catalogueOf(language).demo;
