import type * as english from '../../en/messages/decks.js';
import { counted, plural } from '../grammar.js';
import { many, oneEach } from '../roles/nouns.js';

export const decks: typeof english.decks = {
  decks: {
    default: { name: 'Estándar', about: 'Se adapta al número de personas' },
    custom: { name: 'Personalizado' },
    'first-game': { name: 'Primera partida', about: 'Los papeles más sencillos' },
    classic: { name: 'Clásico', about: 'Un poco de todo' },
    bluffers: { name: 'Mentirosos', about: 'Más motivos para mentir' },
    chaos: { name: 'Caos', about: 'Nadie conserva su carta' },
    daybreak: { name: 'Amanecer', about: 'Papeles de la expansión Daybreak' },
    mixed: { name: 'Mixto', about: 'Papeles básicos y de Amanecer' },
    'first-vampire': { name: 'Primera con vampiros', about: 'Una mordedura y pocas marcas' },
    vampire: { name: 'Vampiro', about: 'Papeles de la caja Vampiro' },
    'first-alien': { name: 'Primera con alienígenas', about: 'Turnos que siempre cambian' },
    alien: { name: 'Alien', about: 'Papeles de la caja Alien' },
    epic: { name: 'Batalla épica', about: 'Tres bandos a la vez' },
    bonus: { name: 'Papeles extra', about: 'Papeles básicos y extra' },
    random: { name: 'Al azar', about: 'Papeles básicos al azar' },
    'random-all': { name: 'Al azar, todas las cajas', about: 'Cualquier papel, al azar' },
  },
  teamShare: {
    village: 'aldea',
    wolves: 'lobos',
    vampires: 'vampiros',
    aliens: 'aliens',
  },
  otherTeams: 'y otros',
  epic: 'Este mazo puede acabar en **batalla épica**.',
  epicRules: (monsters) =>
    monsters.length === 2
      ? `Ocurre cuando hay ${many(monsters)} y aldea en la mesa. Si la votación mata a una sola persona, también muere quien quede en segundo lugar. La aldea necesita que mueran ${oneEach(monsters)}. Cada bando de monstruos necesita que muera uno del otro, y ninguno del suyo.`
      : `Ocurre con tres bandos en la mesa, entre ${many(monsters)} y aldea. Si la votación mata a una sola persona, también muere quien quede en segundo lugar. La aldea necesita que mueran monstruos de dos bandos. Cada uno de estos necesita que muera uno de otro, y ninguno del suyo.`,
  leaningNote: (leaning) =>
    `Victorias entre bots: ${leaning}. Por el redondeo y las victorias compartidas, puede que no sumen 100%.`,
  faults: {
    tooFew: (count) =>
      `Al mazo le ${plural(count, 'falta', 'faltan')} ${counted(count, 'carta', 'cartas')}: va una por persona, y tres en el centro.`,
    tooMany: (count) =>
      `Al mazo le ${plural(count, 'sobra', 'sobran')} ${counted(count, 'carta', 'cartas')}: va una por persona, y tres en el centro. Quita cartas o suma más gente.`,
    forMorePlayers: (players) => `Este mazo es para ${players} personas. Completa la mesa o elige otro mazo.`,
    realCardsOnly:
      'Este mazo es solo para cartas de verdad, con `/werewolf narrate`. Elige otro mazo o cambia sus cartas.',
    overfull: (count, limit) =>
      `Serían ${count} cartas, y un mazo en preparación admite ${limit}. Añade menos, o quita algunas antes.`,
    unsuited: (preset, [least, most], players, others) =>
      `${preset} es para ${least} a ${most} personas. Para ${players}, los mazos más parecidos son ${others}.`,
    noWerewolf: 'El mazo necesita un hombre lobo, un vampiro o un alienígena.',
    noMonsterCard: (role) => `La carta de ${role} no cuenta.`,
    separated: (role) => `Las cartas de ${role} se añaden en pareja.`,
    tooManyCopies: (role, limit) => `El mazo admite como máximo ${limit}× ${role}.`,
    idle: (role, partners) =>
      `El poder nocturno de ${role} no hace nada en este mazo. Añade ${partners.join(' o ')}, o quita ${role}.`,
  },
};
