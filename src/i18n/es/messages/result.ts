import { counted } from '../grammar.js';
import type * as english from '../../en/messages/result.js';

export const result: typeof english.result = {
  result: {
    counting: '🗳️ Contando los votos…',
    votesAreIn: '🗳️ Votos contados',
    votesAgainst: (count) => counted(count, 'voto', 'votos'),
    skip: 'Saltar',
    nobodyDied: 'No murió nadie.',
    story: 'Toda la historia',
    more: 'El resto de la historia',
    twists: 'Por qué terminó así',
    votes: 'Votos',
    cards: 'Las cartas, del reparto al amanecer',
    night: 'Lo que pasó de noche',
    claims: 'La carta que cada cual dijo que recibió',
    honest: 'cierto',
    false: (dealt) => `falso, recibió ${dealt}`,
    onlyAtDawn: (dealt) => `cierto al amanecer, pero recibió ${dealt}`,
    falseStory: 'carta verdadera, historia falsa',
    computers: 'Por qué votaron así los bots',
    reason: (role, motive) => `Creía que mi papel era ${role}. ${motive}`,
    motives: {
      hunt: (target) => `${target} me parecía el enemigo más probable.`,
      tactics: (target) => `Tal como iban los votos, me convenía elegir a ${target}.`,
      spare: (target) => `Aposté a que no había enemigos, así que gasté mi voto en ${target}.`,
      frame: (target) => `Lo más fácil era culpar a ${target}.`,
      'court-death': (target) => `Solo quería morir, y votar por ${target} no hacía daño.`,
      'hunt-oracle': (target) => `Lo más probable era que ${target} fuera el Oráculo.`,
      'no-oracle': (target) => `Aposté a que nadie era el Oráculo, así que gasté mi voto en ${target}.`,
      'take-leader': (target) => `Quería capturar al Líder, y creía que era ${target}.`,
      'own-goal': (target) => `Tenía mi propio objetivo, y me convenía votar por ${target}.`,
      protect: (target) => `${target} parecía inocente y corría peligro.`,
    },
    score: 'Victorias de hoy',
    playAgain: 'Jugar otra vez',
  },
};
