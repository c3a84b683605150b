// One line a language, named by its tag.
export { catalogue as en } from './en/index.js';
export { catalogue as 'pt-BR' } from './pt-BR/index.js';
export { catalogue as es } from './es/index.js';
