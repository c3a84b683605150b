import type * as english from '../../en/messages/panel-day.js';
import { plural } from '../grammar.js';

export const panelDay: typeof english.panelDay = {
  day: {
    title: 'Sua história',
    help: 'Diga o que quiser, verdade ou não. Declarações e suspeitas aparecem na mesa.',
    yourClaim: 'Você declarou',
    draft: 'Sua declaração até aqui (ainda não publicada)',
    claim: 'Declarar um papel…',
    changeClaim: 'Mudar minha declaração…',
    suspect: 'Suspeitar de alguém…',
    suspecting: (name) => `Suspeitando de ${name}`,
    nobody: 'Ninguém',
    withdraw: 'Retirar declaração',
    post: 'Publicar assim',
    cancel: 'Cancelar',
    passed: 'Não fiz nada',
    whichPlayers: (count) => plural(count, 'Quem você escolheu?', 'Quais duas pessoas você escolheu?'),
    whichCenter: (count) =>
      plural(count, 'Qual carta do centro você escolheu?', 'Quais duas cartas do centro você escolheu?'),
    whichWay: 'Para que lado você passou as cartas?',
    whichOwnCard: 'Qual era a sua carta quando você olhou?',
    whichCardOf: (player) => `Qual era a carta de ${player}?`,
    whichCenterCard: (place) => `Qual era a carta do ${place}?`,
    whoWasThere: 'Quem você viu?',
  },
  vote: { counting: 'Prepare-se para votar.', none: 'Você ainda não votou.' },
};
