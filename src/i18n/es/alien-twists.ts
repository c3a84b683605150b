import type { AlienTwists } from '../catalogue/alien-twists.js';
import { either, list, plural } from './grammar.js';
import { ofTeam, theTeam } from './team-phrases.js';

const HUNT = 'El Oráculo no adivinó el número del Locutor, así que hubo cacería y no contó ningún otro objetivo.';

export const alienTwists: AlienTwists = {
  hunt: (oracles, count) =>
    count === 0
      ? `${HUNT} Nadie amaneció como Oráculo, así que todos ganaban si no moría nadie.`
      : `${HUNT} ${oracles} ${plural(count, 'amaneció como Oráculo y tenía', 'amanecieron como Oráculos y tenían')} que sobrevivir. Los demás, sus perseguidores, necesitaban ${plural(count, 'su muerte', 'la muerte de un Oráculo')}.`,
  leaderTaken: (aliens, leaders) =>
    `Todos los alienígenas (${aliens}) votaron por el Líder (${leaders}), y así lo capturaron: la aldea pierde, y ellos ganan aunque muera alguno.`,
  takenInVain: 'Pero la muerte de un Curtidor o del Alienígena Sintético los derrota igual.',
  rivals: (groobs, zerbs) =>
    `Groob (${groobs}) y Zerb (${zerbs}) estaban los dos en la mesa, así que dejaron a los alienígenas y fueron rivales: cada uno necesitaba sobrevivir y que muriera el otro.`,
  rivalsUnited: 'Pero con el Líder capturado ganan los dos.',
  peacemaker: (leaders) => `El Líder (${leaders}) dejó la aldea, y los necesitaba vivos a los dos.`,
  epic: (parties) =>
    `Con ${list(parties.map(theTeam))} en la mesa, fue una batalla épica: ${parties.includes('village') ? 'la aldea necesitaba matar a monstruos de dos bandos, y ' : ''}cada bando de monstruos necesitaba matar a uno de otro sin perder a ninguno de los suyos.`,
  syntheticDied: (player) => `${player} quería morir y lo logró, lo que derrota a la aldea y a los alienígenas.`,
  syntheticLived: (player) => `${player} no era del equipo de los alienígenas, y solo podía ganar muriendo.`,
  blob: (player, absorbed) => `${player} necesitaba sobrevivir junto con lo que absorbió la Masa (${absorbed}),`,
  mortician: (player, neighbours) => `${player} necesitaba la muerte de un vecino (${either(neighbours)}),`,
  prophecy: (player, foretold) =>
    `${player} necesitaba sobrevivir y ver cumplida la profecía (la victoria ${ofTeam(foretold)}),`,
  villageStoodIn: (player, foretold) =>
    `La profecía anunció la victoria ${ofTeam(foretold)}, pero nadie era de ese bando. Por eso ${player} necesitaba sobrevivir y ver cumplido el objetivo de la aldea,`,
  joined: (player, side) =>
    `${player} amaneció con la carta del Oráculo, que se había unido a ${theTeam(side)}, y por eso era uno de ellos.`,
  snatched: (player, card) =>
    `${player} amaneció con una carta (${card}) que había robado el Invasor de Cuerpos, y por eso era un alienígena común.`,
  artifact: (player, artifact, _role, name) =>
    `${player} tenía un artefacto (${artifact}), y por eso era ${name}, dijera lo que dijera su carta.`,
  doubleVote: (players, count) =>
    `Por una distorsión, ${plural(count, `el voto de ${players} valió`, `los votos de ${players} valieron`)} doble.`,
  tannerDied: (player) => `${player} murió como Curtidor, lo que derrota a todos los monstruos.`,
};
