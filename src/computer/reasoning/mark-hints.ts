import type { Claim } from '../../rules/day/claims.js';
import type { Deed } from '../../rules/night/facts.js';
import type { Night } from '../../rules/night/night.js';
import { at, type Seat } from '../../rules/places.js';
import type { FaceId } from '../../rules/tokens/registry.js';
import { BLANK_MARK, hasSecret, isSecretMark, ownMarkIn } from './secrets.js';
import { names } from './truth.js';

/** How well another mark fits than the one that was told of, by a claim that is supposed true and by one that is not. */
const MISFIT = { honest: 0.004, lying: 0.1 } as const;
/** How much better a mark fits where it explains something: a villager's lie, or a meeting of its holders. */
const EXPLAINS = 15;

/** What a claim says of the mark that a seat held when dusk ended. */
interface Hint {
  readonly face: FaceId;
  readonly misfit: number;
  /** It may be a cover for a secret mark. */
  readonly mayCover: boolean;
}

/** What a script says of a mark that was given. */
interface Gift {
  readonly teller: Seat;
  readonly deed: Deed & { readonly target: Seat; readonly face?: FaceId };
}

/** All that is told of one seat's mark. */
interface Told {
  readonly hints: Hint[];
  readonly gifts: Gift[];
}

/**
 * Where the stories suggest that marks went. A mark given at random would hardly ever fit ten stories, so an imagined
 * night prefers seats where it fits, and corrects its weight for that. A bad hint adds noise, but no bias.
 */
export class MarkHints {
  /** By seat. It is read when first needed, since most decks have no marks. */
  private told: Told[] | undefined;

  /** `scripts` are supposed true, and that of `sure` is known to be. */
  constructor(
    private readonly claims: readonly (Claim | null)[],
    private readonly scripts: readonly (Claim | null)[],
    private readonly sure: Seat | null,
  ) {}

  /** How much better the night fits the stories if the seat is given that mark now, than if it is left alone. */
  gain(night: Night, seat: Seat, face: FaceId): number {
    const { hints, gifts } = at((this.told ??= this.read()), seat);
    if (gifts.some(({ deed }) => deed.kind === 'witnessed' && deed.face === face)) return 1 / MISFIT.honest;
    const isGiven = (teller: Seat): boolean =>
      night.facts.some((fact) => fact.seat === teller && fact.deed.kind === 'placed');
    // A mark that is still to come will replace this one.
    if (gifts.some(({ teller, deed }) => deed.kind === 'placed' && !isGiven(teller))) return 1;
    const meets = this.scripts.some((script) => script && finds(script, face) && names(script, seat));
    const needsMotive = !!this.claims[seat] && !this.scripts[seat] && !hasSecret(night.wakingRole(seat));
    const held = night.faceAt(seat, 'mark');
    return ((meets ? EXPLAINS : 1) * fitOf(hints, face, needsMotive)) / fitOf(hints, held, needsMotive);
  }

  private read(): Told[] {
    const told = this.scripts.map((): Told => ({ hints: [], gifts: [] }));
    this.scripts.forEach((script, teller) => {
      let takenFrom = teller;
      for (const deed of (script ?? this.claims[teller])?.deeds ?? []) {
        if (deed.kind === 'moved') takenFrom = deed.seats.find((seat) => seat !== teller) ?? teller;
        if (script && (deed.kind === 'placed' || deed.kind === 'witnessed') && deed.token === 'mark')
          told[deed.target]?.gifts.push({ teller, deed });
        if (deed.kind !== 'found' && (deed.kind !== 'inspected' || !script)) continue;
        const holder = deed.kind === 'found' ? teller : deed.target === teller ? takenFrom : deed.target;
        told[holder]?.hints.push({
          face: deed.face,
          misfit: script ? MISFIT.honest : MISFIT.lying,
          mayCover: teller !== this.sure && ownMarkIn(deed, teller) === BLANK_MARK,
        });
      }
    });
    return told;
  }
}

/** `needsMotive`: the seat is supposed to lie, though its card gives it no cause. */
function fitOf(hints: readonly Hint[], held: FaceId | undefined, needsMotive: boolean): number {
  const isSecret = isSecretMark(held);
  let fit = isSecret && needsMotive ? EXPLAINS : 1;
  for (const hint of hints) if (hint.face !== held && !(isSecret && hint.mayCover)) fit *= hint.misfit;
  return fit;
}

const finds = ({ deeds }: Claim, face: FaceId): boolean =>
  deeds.some((deed) => deed.kind === 'found' && deed.face === face);
