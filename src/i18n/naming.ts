import type { Names } from './catalogue/telling.js';
import type { Language } from './language.js';

export interface Naming extends Names {
  readonly language: Language;
}
