import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distinctNames } from '../../../lib/names.js';
import { usesAlienRules } from '../../../rules/deck/boxes.js';
import { at, type Seat } from '../../../rules/places.js';
import type { PlayedGame } from '../../../rules/record/record.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { asDeck, distinct, isOwn, isSame, LONGEST_NAME, type Card } from '../deck/cards.js';
import { playersOf } from '../deck/changes.js';
import type { Game } from '../game/game.js';
import { memory, remember } from '../memory.js';
import { goTo } from '../navigation.js';
import { CardArt, nameOf } from '../parts/art.js';
import { Action, Choice, Notice, Title } from '../parts/controls.js';
import { Sky } from '../parts/sky.js';
import { speaker } from '../sound/speaker.js';
import { useStore } from '../store.js';
import { gameWords, list, pictureWords, say } from '../words.js';
import {
  artifactsOnOffer,
  cardsOnTable,
  isComplete,
  marksOnOffer,
  maySnatch,
  rolesOnOffer,
  settle,
  surplusCard,
  type SeatAtDawn,
} from './dawn.js';
import { NightForm, Seats } from './night-form.js';
import { areAnswered, asTold, questionsFor, type NightAnswers } from './night-questions.js';
import { Result } from './result.js';

const { tokens } = pictureWords.legend;

/** For the game that has just ended, or with none, for the deck on the table. */
export function JudgeScreen({ game }: { readonly game: Game | null }): JSX.Element {
  const remembered = useStore(memory);
  const [{ cards }] = useState(game?.value ?? remembered);
  const [seats, setSeats] = useState<readonly SeatAtDawn[]>(Array(playersOf(cards)).fill({}));
  const deck = asDeck(cards);
  const [questions] = useState(() => (game ? null : questionsFor(deck)));
  const [answers, setAnswers] = useState<NightAnswers>({});
  const [played, setPlayed] = useState<PlayedGame | null>(null);
  const [wasTried, setTried] = useState(false);
  const names = distinctNames(seats.map((_, seat) => remembered.names[seat]?.trim() || gameWords.unnamedPlayer(seat)));
  if (played) return <Result {...{ played, seats, names, game }} onChange={() => setPlayed(null)} />;

  const missing = names.filter((_, seat) => !isComplete(at(seats, seat), cards));
  const surplus = surplusCard(seats, cards);
  const snatched = seats.some((each) => each.snatched === undefined)
    ? undefined
    : [...seats.keys()].filter((seat) => at(seats, seat).snatched);
  const isNightKnown = (!questions || areAnswered(questions, answers)) && (!maySnatch(deck) || snatched !== undefined);
  const lacking = isNightKnown ? missing.length > 0 && say.judge.missing(list(missing)) : say.judge.unanswered;
  function judge(): void {
    setTried(true);
    if (surplus || lacking) return;
    const settled = settle(seats, cards, game?.value ?? asTold(answers));
    setPlayed(settled);
    // The screen says it too, so a clip that cannot be fetched is no loss.
    speaker.announce(settled.outcome.verdicts.map((verdict) => `outcome.${verdict}` as const)).catch(() => {});
  }
  return (
    <>
      <Sky look="evening" size="banner">
        <Title>{say.judge.open}</Title>
      </Sky>
      <div class="page">
        <p class="hint">
          {say.judge.intro} {usesAlienRules(deck) && say.judge.bySeat}
        </p>
        <div class="stacked">
          {questions && (
            <NightForm
              {...{ questions, answers, names }}
              onChange={(changes) => setAnswers({ ...answers, ...changes })}
            />
          )}
          {maySnatch(deck) && (
            <Seats
              label={say.judge.snatched}
              names={names}
              value={snatched}
              onChange={(holders) => setSeats(seats.map((each, seat) => withSnatch(each, holders.includes(seat))))}
            />
          )}
        </div>
        {seats.map((entered, seat) => (
          <SeatForm
            {...{ seat, entered, names, cards }}
            onChange={(changes) => setSeats(seats.with(seat, { ...entered, ...changes }))}
          />
        ))}
      </div>
      <div class="dock">
        <Notice>{surplus ? say.judge.surplus(nameOf(surplus)) : wasTried && lacking}</Notice>
        <div class="row">
          <Action onTap={() => goTo(game ? 'game' : 'deck')}>{say.back}</Action>
          <Action tone="main" onTap={judge}>
            {say.judge.settle}
          </Action>
        </div>
      </div>
    </>
  );
}

/** What the card was said to count as may no longer be on offer. */
function withSnatch(entered: SeatAtDawn, snatched: boolean): SeatAtDawn {
  return snatched === (entered.snatched ?? false)
    ? { ...entered, snatched }
    : { ...entered, snatched, countsAs: undefined };
}

interface SeatFormProps {
  readonly seat: Seat;
  readonly entered: SeatAtDawn;
  readonly names: readonly string[];
  readonly cards: readonly Card[];
  readonly onChange: (changes: SeatAtDawn) => void;
}

function rename(seat: Seat, name: string): void {
  const { names } = memory.value;
  remember({
    names: Array.from({ length: Math.max(names.length, seat + 1) }, (_, each) =>
      each === seat ? name : (names[each] ?? ''),
    ),
  });
}

function SeatForm({ seat, entered, names, cards, onChange }: SeatFormProps): JSX.Element {
  const { card } = entered;
  const deck = asDeck(cards);
  const choices = distinct(cardsOnTable(cards));
  const roles = rolesOnOffer(entered, cards);
  const [marks, artifacts] = [marksOnOffer(deck), artifactsOnOffer(deck)];
  const others = names.map((name, each) => [each, name] as const).filter(([each]) => each !== seat);
  const unnamed = gameWords.unnamedPlayer(seat);
  return (
    <div class="seat stacked" role="group" aria-label={names[seat]}>
      <div class="seat-head">
        {usesAlienRules(deck) && <span class="seat-number">{seat + 1}</span>}
        {card ? <CardArt card={card} /> : <span class="art" />}
        <input
          aria-label={say.judge.name(unnamed)}
          placeholder={unnamed}
          maxLength={LONGEST_NAME}
          value={memory.value.names[seat] ?? ''}
          onInput={({ currentTarget }) => rename(seat, currentTarget.value)}
        />
      </div>
      <Choice
        label={say.judge.card}
        value={choices.find((each) => card && isSame(each, card))}
        options={choices.map((each) => [each, nameOf(each)] as const)}
        onChange={(chosen) =>
          onChange({ card: chosen, countsAs: isOwn(chosen) && !entered.snatched ? 'villager' : undefined })
        }
      />
      <Choice<Seat | null>
        label={say.judge.vote}
        value={entered.vote}
        options={[...others, [null, say.judge.nobody]]}
        onChange={(vote) => onChange({ vote })}
      />
      {roles.length > 0 && (
        <Choice
          label={say.judge.countsAs}
          value={entered.countsAs}
          options={roles.map(
            (role) =>
              [role, role === card && ROLES[role].copiesRoles ? say.judge.copiedNothing : nameOf(role)] as const,
          )}
          onChange={(countsAs) => onChange({ countsAs })}
        />
      )}
      {marks.length > 0 && (
        <Choice
          label={tokens.mark}
          value={entered.mark ?? 'clarity'}
          options={marks.map((mark) => [mark, gameWords.marks[mark].name] as const)}
          onChange={(mark) => onChange({ mark })}
        />
      )}
      {artifacts.length > 0 && (
        <Choice
          label={tokens.artifact}
          value={entered.artifact}
          options={[
            [undefined, say.judge.none],
            ...artifacts.map((each) => [each, gameWords.artifacts[each].name] as const),
          ]}
          onChange={(artifact) => onChange({ artifact })}
        />
      )}
    </div>
  );
}
