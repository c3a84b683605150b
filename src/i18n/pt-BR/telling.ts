import type { Deed } from '../../rules/facts.js';
import { centerIndex, isCenter, type CenterPlace, type Place } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/registry.js';
import type { TellingCatalogue, Voice } from '../catalogue/telling.js';
import { game } from './game.js';
import { counted, list, plural } from './grammar.js';
import { roles } from './roles/index.js';

const OWN = { I: 'minha', you: 'sua', they: 'própria' };
const CIRCLES = {
  wolves: { one: 'lobisomem', many: 'lobisomens' },
  masons: { one: 'Pedreiro', many: 'Pedreiros' },
};
const TOKENS = {
  shield: { one: 'um escudo', many: 'escudos' },
  'face-up': { one: 'uma carta à vista', many: 'cartas à vista' },
  artifact: { one: 'um artefato', many: 'artefatos' },
};

const votes = (count: number): string => counted(count, 'voto', 'votos');

function articleOf(role: RoleId): string {
  const [definite, indefinite] = roles[role].feminine ? ['a', 'uma'] : ['o', 'um'];
  return ROLES[role].copies > 1 ? indefinite : definite;
}

// Players' names take no article and no adjective, which would guess their gender.
function tellDeed(deed: Deed, { naming, actor, person, cardAt }: Voice): string {
  const verb = (first: string, third: string): string => (person === 'I' ? first : third);
  const center = (place: CenterPlace): string => game.centerCard(centerIndex(place));
  const card = (place: Place): string => {
    if (isCenter(place)) return `carta do ${center(place)}`;
    return place === actor ? `${OWN[person]} carta` : `carta de ${naming.seat(place)}`;
  };
  const on = (place: Place): string => (isCenter(place) ? `no ${center(place)}` : `na ${card(place)}`);
  const moved = (place: Place): string => (cardAt ? `${card(place)} (${naming.role(cardAt(place))})` : card(place));
  const role = (id: RoleId): string => `${articleOf(id)} ${naming.role(id)}`;

  switch (deed.kind) {
    case 'looked':
      return `${verb('Vi', 'viu')} ${role(deed.card)} ${on(deed.place)}`;
    case 'met': {
      const { one, many } = CIRCLES[deed.circle];
      if (deed.seats.length === 0) return `${verb('Não achei', 'não achou')} nenhum ${one} entre os outros`;
      const fellows = list(deed.seats.map((seat) => naming.seat(seat)));
      return `${verb('Reconheci', 'reconheceu')} ${fellows} como ${plural(deed.seats.length, one, many)}`;
    }
    case 'swapped':
      return `${verb('Troquei', 'trocou')} a ${moved(deed.places[0])} pela ${moved(deed.places[1])}`;
    case 'shifted': {
      const way = deed.direction === 'up' ? 'próxima pessoa' : 'pessoa anterior';
      return `${verb('Girei', 'girou')} as cartas dos outros, cada uma para a ${way}`;
    }
    case 'copied':
      return `${verb('Copiei', 'copiou')} ${role(deed.role)}`;
    case 'became':
      return `${verb('Virei', 'virou')} ${naming.role(deed.role)}`;
    case 'placed':
      if (deed.token === 'face-up') return `${verb('Deixei', 'deixou')} a ${card(deed.target)} à vista`;
      return `${verb('Pus', 'pôs')} ${TOKENS[deed.token].one} ${on(deed.target)}`;
    case 'moved':
      return `${verb('Troquei', 'trocou')} de lugar ${TOKENS[deed.token].many} ${list(deed.seats.map(on))}`;
    case 'inspected':
      return `${verb('Olhei', 'olhou')} ${TOKENS[deed.token].one} ${on(deed.target)}: ${game.artifacts[deed.face].name}`;
    case 'noticed': {
      const { one, many } = TOKENS[deed.token];
      return `${verb('Vi', 'viu')} ${plural(deed.seats.length, one, many)} ${list(deed.seats.map(on))}`;
    }
    case 'blocked':
      return `${verb('Não pude', 'não pôde')} agir por causa do escudo ${on(actor)}`;
    case 'no-target':
      return `${verb('Não tive', 'não teve')} quem escolher`;
    case 'declined':
      return `${verb('Passei', 'passou')} a vez`;
  }
}

export const telling: TellingCatalogue = {
  subject: ({ naming, actor, person }) => ({ I: '', you: 'Você', they: naming.seat(actor) })[person],
  deed: tellDeed,
  night: {
    copyOf: (card, role) => `${card} como ${role}`,
    copiedFrom: (player, role) => `copiou ${player} (${role})`,
    shiftExample: (from, to) => `de ${from} para ${to}, e assim por diante`,
    nothingMoved: 'nenhuma tinha para onde ir',
    packMet: (players) => `${players} se reconheceram como lobisomens`,
    masonsMet: (players) => `${players} se reconheceram como Pedreiros`,
    withSleepers: (meeting, sleepers) => `${meeting}, e viram ${sleepers} dormindo`,
    quiet: 'Todo mundo dormiu a noite inteira.',
  },
  headlines: {
    village: 'A vila venceu: um lobisomem morreu!',
    peace: 'A vila venceu: ninguém era lobisomem, e ninguém morreu!',
    wolves: 'Os lobisomens venceram: nenhum deles morreu!',
    minion: 'O Favorito venceu: ninguém era lobisomem, e morreu gente inocente!',
    tanner: 'O Curtidor venceu: morrer era tudo o que ele queria!',
    'tanner-and-village': 'O Curtidor e a vila venceram: ele morreu, e um lobisomem também!',
    'no-wolf-to-kill': 'Ninguém venceu: não havia lobisomem na mesa, e morreu gente inocente.',
    'only-minions-died': 'Ninguém venceu: não havia lobisomem na mesa, e só o Favorito morreu.',
    'no-village': 'Ninguém venceu: a vitória seria da vila, mas não havia ninguém do lado dela.',
  },
  winners: (players, count) => (count === 0 ? 'Sem vencedores.' : `Vitória de ${players}.`),
  deaths: {
    byVote: (players, count, tally) =>
      plural(count, `${players} morreu, com ${votes(tally)}.`, `${players} morreram, com ${votes(tally)} cada.`),
    shot: (hunter, target) => `${hunter} atirou em ${target}, que também morreu.`,
    shotStopped: (hunter, target) => `${hunter} atirou em ${target}, que estava sob proteção.`,
    noShot: (hunter) => `${hunter} não votou, e não atirou em ninguém.`,
    protected: (guard, target, tally) => `${guard} protegeu ${target}${tally > 0 ? ` de ${votes(tally)}` : ''}.`,
    nobodyVoted: 'Ninguém morreu: ninguém votou.',
    tooFewVotes: 'Ninguém morreu: ninguém teve mais de um voto.',
    tooFewUnprotected: 'Ninguém morreu: ninguém sem proteção teve mais de um voto.',
  },
  votes: {
    against: (target, count, voters) => `${votes(count)} em ${target}: ${voters}`,
    protecting: (target, voter) => `Proteção para ${target}: ${voter}`,
    abstained: (players) => `Abstenção: ${players}`,
  },
  countsAs: (role) => `vale como ${role}`,
  artifact: (name) => `artefato: ${name}`,
  headings: { game: (number) => `Partida ${number}`, night: 'A noite', votes: 'A votação', cards: 'As cartas' },
};
