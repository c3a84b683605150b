import type * as english from '../../en/messages/panel-night.js';
import { plural } from '../grammar.js';

export const panelNight: typeof english.panelNight = {
  night: {
    yourTurn: 'Sua vez!',
    timeLeft: (when) => `O tempo acaba ${when}.`,
    awake: 'Você acordou',
    nothingToChoose: 'Nada mais a fazer neste turno.',
    asleep: 'Você está dormindo',
    frightened: 'Você está com medo, e dorme até amanhecer',
    whyKnock: 'Se quiser, bata na mesa: com todos clicando, um clique no microfone não entrega ninguém.',
    noChoice: 'Você não tem o que escolher',
    chosen: 'Ainda dá para mudar',
    early: 'Se quiser, escolha já',
    earlyNote: 'Só acontece na sua vez. Até lá, dá para mudar.',
    foiled: 'A escolha que você fez antes não é mais possível. Escolha de novo.',
    half: (targets, left) => `${targets} e… ${plural(left, 'falta mais uma escolha', 'faltam mais duas escolhas')}.`,
    planned: (role, choice) => `Escolha salva para a sua vez como ${role}: ${choice}`,
    marksOf: (players, count) => plural(count, `a marca de ${players}`, `as marcas de ${players}`),
    pass: 'Passar',
    undo: 'Desfazer',
    knock: 'Bater',
    other: 'Outra',
    moreChoices: (button, count) =>
      `“${button}” mostra ${plural(count, 'a sua outra jogada', 'as suas outras jogadas')}.`,
    orMarks: (count) => plural(count, 'Ou escolha uma marca…', 'Ou escolha duas marcas…'),
    me: 'Eu',
  },
};
