import type * as english from '../../en/messages/command-list.js';

export const commandList: typeof english.commandList = {
  about: 'Jogue One Night Ultimate Werewolf com a narração do Locutor',
  subcommands: {
    start: 'Abre uma mesa neste canal',
    narrate: 'Narrar uma partida com cartas de verdade',
    stop: 'Encerra a partida deste canal',
    help: 'Como jogar com o Locutor',
    rules: 'Explica o jogo ou um papel',
    stats: 'Partidas e vitórias de alguém neste servidor',
    leaderboard: 'Os melhores jogadores deste servidor',
    history: 'Partidas anteriores, cada uma com seu registro',
    settings: 'Mostra ou muda os padrões deste servidor (Gerenciar servidor)',
    'forget-me': 'Apaga seu id e seu nome de tudo o que o Locutor guardou',
  },
  options: {
    language: 'O idioma da mesa e da voz',
    seconds: 'Segundos por papel à noite',
    minutes: 'Minutos de conversa durante o dia',
    deck: 'Um baralho pronto, ou um salvo neste servidor',
    'lone-wolf': 'Se o lobisomem solitário pode olhar uma carta do centro',
    'short-calls': 'Chamar cada papel só pelo nome',
    ambience: 'Sons da noite ao fundo da narração',
    'voice-pack': 'A voz da narração',
    players: 'Quantas pessoas vão jogar',
    nudge: 'Se todos mexem um pouco na própria carta antes de acordar',
    'role-dms': 'Se cada jogador também recebe sua carta por mensagem direta',
    'delete-deck': 'Apaga um baralho salvo',
    reset: 'Volta todas as configurações ao padrão',
    role: 'O papel que você quer conhecer',
    player: 'De quem você quer ver as estatísticas',
  },
};
