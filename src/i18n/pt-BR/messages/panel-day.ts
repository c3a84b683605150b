import type * as english from '../../en/messages/panel-day.js';
import { plural } from '../grammar.js';

export const panelDay: typeof english.panelDay = {
  pages: {
    more: 'Mais',
    myNight: 'Minha noite',
    toBoard: 'Ir para a mesa',
    pin: 'Ficha',
    stories: 'Relatos',
    details: 'Detalhar',
  },
  day: {
    yourClaim: 'Você declarou que recebeu',
    claim: 'Eu recebi…',
    changeClaim: 'Mudar minha declaração…',
    suspect: 'Suspeitar de alguém…',
    suspecting: (name) => `Suspeitando de ${name}`,
    nobody: 'Ninguém',
    withdraw: 'Retirar minha declaração',
    copies: (count) => `${count} no baralho`,
    done: 'Pronto',
    or: 'Ou:',
    pin: {
      title: 'Pôr uma ficha em alguém',
      onWhom: 'Em quem vai a ficha?',
      which: (name) => `Que carta ${name} recebeu?`,
      note: 'A mesa vê que foi você. Só vira declaração da pessoa se ela confirmar.',
      takeOff: 'Tirar a minha',
      confirm: (role) => `Sim, ${role}`,
      clear: 'Tirar',
    },
    shielded: 'O escudo na minha carta me impediu',
    theirsShielded: 'Essa carta estava com escudo',
    passed: 'Não fiz nada',
    whichPlayers: (count) => plural(count, 'Quem você escolheu?', 'Quais duas pessoas você escolheu?'),
    whichCenter: (count) =>
      plural(
        count,
        'Qual carta do centro você escolheu?',
        `Quais ${count === 2 ? 'duas' : 'três'} cartas do centro você escolheu?`,
      ),
    whichWay: 'Para que lado você passou as cartas?',
    whichOwnCard: 'Qual era a sua carta quando você olhou?',
    whichCardOf: (player) => `Qual era a carta de ${player}?`,
    whichCenterCard: (place) => `Qual era a carta do ${place}?`,
    whichMarks: (count) => plural(count, 'Você escolheu a marca de quem?', 'Quais duas marcas você escolheu?'),
    whichOwnMark: 'Qual marca você tinha?',
    whichMarkOf: (player) => `Qual era a marca de ${player}?`,
    untold: 'Não contar',
    who: {
      seen: 'Quem você viu?',
      leader: 'Qual de vocês mordeu?',
      target: 'Quem levou a mordida?',
      tapper: 'A Coisa cutucou você? Quem era?',
    },
  },
  vote: {
    none: 'Você ainda não votou.',
    asks: { protects: 'Quem você vai proteger?', shoots: 'Quem deve morrer? Se você morrer, vai junto.' },
    reminders: {
      protects: (role) => `${role}: o voto protege, em vez de matar.`,
      shoots: (role) => `${role}: se morrer, atira no alvo do voto.`,
    },
    means: {
      protects: (name) => `Se o seu papel não mudou, o voto protege ${name} e não conta contra ninguém.`,
      shoots: (name) => `Se o seu papel não mudou e você morrer, ${name} morre junto.`,
    },
  },
};
