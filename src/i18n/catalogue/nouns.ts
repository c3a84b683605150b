// The common nouns of rule text, which name only what a table has.
import type { RoleId } from '../../rules/roles/registry.js';
import { ALIEN_CARDS, type InPlay } from './in-play.js';

const SEERS = ['seer', 'apprentice-seer'] as const;
/** More kinds than this are just "a monster", where room is short. */
const MOST_KINDS_NAMED = 2;

type Kind = 'werewolf' | 'vampire' | 'alien';
type ByRole<Needed extends string> = Readonly<Record<Needed, string> & Partial<Record<RoleId, string>>>;

interface Vocabulary {
  /** As it stands in a sentence: "a werewolf". */
  readonly one: ByRole<Kind | 'monster' | 'tanner' | (typeof SEERS)[number]>;
  readonly many: ByRole<Kind>;
}

interface Nouns {
  /** "a werewolf or a vampire" */
  readonly oneOf: (roles: readonly RoleId[]) => string;
  /** "a werewolf and a vampire" */
  readonly oneEach: (roles: readonly RoleId[]) => string;
  /** "werewolves, vampires" */
  readonly many: (kinds: readonly RoleId[]) => string;
  readonly aMonster: (game: InPlay) => string;
  /** A card that stops the Investigator and the Revealer. */
  readonly aThreat: (game: InPlay) => string;
  readonly aSeer: (game: InPlay) => string;
}

export function nounsOf(locale: string, { one, many }: Vocabulary): Nouns {
  const [or, and] = [new Intl.ListFormat(locale, { type: 'disjunction' }), new Intl.ListFormat(locale)];
  const named = (roles: readonly RoleId[]): string[] => roles.flatMap((role) => one[role] ?? []);
  return {
    oneOf: (roles) => or.format(named(roles)),
    oneEach: (roles) => and.format(named(roles)),
    many: (kinds) => kinds.flatMap((kind) => many[kind] ?? []).join(', '),
    aMonster: ({ monsters }) => or.format(named(monsters)),
    aThreat: ({ has }) => {
      const kinds: RoleId[] = (['werewolf', 'vampire'] as const).filter((kind) => has(kind));
      if (has(...ALIEN_CARDS)) kinds.push('alien');
      const monsters = kinds.length > MOST_KINDS_NAMED ? [one.monster] : named(kinds);
      return or.format(has('tanner') ? [...monsters, one.tanner] : monsters);
    },
    aSeer: ({ has }) => or.format(named(SEERS.filter((card) => has(card)))),
  };
}
