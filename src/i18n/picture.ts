import type { PictureWords } from './catalogue/picture.js';
import { catalogueOf, type Language } from './language.js';

export type { PictureWords };

export const pictureWords = (language: Language): PictureWords => catalogueOf(language).picture;
