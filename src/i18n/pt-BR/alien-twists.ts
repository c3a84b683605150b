import type { AlienTwists } from '../catalogue/alien-twists.js';
import { either, list, plural } from './grammar.js';
import { ofTeam, theTeam } from './team-phrases.js';

const HUNT = 'O Oráculo errou o número do Locutor, então a partida virou uma caçada, e nenhum outro objetivo valeu.';

export const alienTwists: AlienTwists = {
  hunt: (oracles, count) =>
    count === 0
      ? `${HUNT} Ninguém amanheceu como Oráculo, então todos venceriam se ninguém morresse.`
      : `${HUNT} ${oracles} ${plural(count, 'amanheceu como Oráculo e precisava', 'amanheceram como Oráculos e precisavam')} sobreviver. Os outros, os perseguidores, precisavam da morte ${plural(count, 'do', 'de um')} Oráculo.`,
  leaderTaken: (aliens, leaders) =>
    `Todos os alienígenas (${aliens}) votaram no Líder (${leaders}), então ele foi capturado: a vila perde, e eles vencem mesmo que algum morra.`,
  takenInVain: 'Mas a morte de um Curtidor ou do Alienígena Sintético derrota os alienígenas mesmo assim.',
  rivals: (groobs, zerbs) =>
    `Groob (${groobs}) e Zerb (${zerbs}) estavam os dois na mesa, então saíram do time dos alienígenas e viraram rivais: cada um precisava sobreviver e ver o outro morrer.`,
  rivalsUnited: 'Mas, com o Líder capturado, os dois vencem.',
  peacemaker: (leaders) => `O Líder (${leaders}) saiu do time da vila, e precisava dos dois vivos.`,
  epic: (parties) =>
    `Com ${list(parties.map(theTeam))} na mesa, foi uma batalha épica: ${parties.includes('village') ? 'a vila precisava matar monstros de dois tipos, e ' : ''}cada tipo de monstro precisava matar um de outro tipo sem perder nenhum dos seus.`,
  syntheticDied: (player) => `${player} queria morrer e conseguiu, o que derrota a vila e os alienígenas.`,
  syntheticLived: (player) => `${player} não era do time dos alienígenas, e só venceria morrendo.`,
  blob: (player, absorbed) => `${player} precisava sobreviver junto com quem a Gosma engoliu (${absorbed}),`,
  mortician: (player, neighbours) => `${player} precisava da morte de um vizinho (${either(neighbours)}),`,
  prophecy: (player, foretold) =>
    `${player} precisava sobreviver e ver a profecia se cumprir (a vitória ${ofTeam(foretold)}),`,
  villageStoodIn: (player, foretold) =>
    `A profecia anunciou a vitória ${ofTeam(foretold)}, mas ninguém era desse time. Por isso ${player} precisava sobreviver e ver o objetivo da vila cumprido,`,
  joined: (player, side) =>
    `${player} amanheceu com a carta do Oráculo, que tinha entrado para o time ${ofTeam(side)}, e por isso era um deles.`,
  snatched: (player, card) =>
    `${player} amanheceu com uma carta (${card}) que o Invasor de Corpos tinha tomado, e por isso era um alienígena comum.`,
  artifact: (player, artifact, _role, name) =>
    `${player} tinha um artefato (${artifact}), e por isso era ${name}, fosse qual fosse a carta.`,
  doubleVote: (players, count) =>
    `Por causa de uma distorção, ${plural(count, `o voto de ${players} valeu`, `os votos de ${players} valeram`)} por dois.`,
  tannerDied: (player) => `${player} morreu como Curtidor, o que derrota todos os monstros.`,
};
