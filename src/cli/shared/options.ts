import { InvalidArgumentError, Option } from 'commander';
import { languageOf, LANGUAGES } from '../../i18n/language.js';
import { listOf } from '../../i18n/listing.js';

export function languageOption(): Option {
  return new Option('--language <language>', LANGUAGES.join(' or ')).default('en').argParser((typed: string) => {
    const language = languageOf(typed);
    if (language === undefined) throw new InvalidArgumentError(`The Locutor speaks ${listOf('en', LANGUAGES)}.`);
    return language;
  });
}

export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const number = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
