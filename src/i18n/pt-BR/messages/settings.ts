import type * as english from '../../en/messages/settings.js';

export const settings: typeof english.settings = {
  settings: {
    title: '⚙️ Configurações do servidor',
    changed: 'Salvo. Vale a partir da próxima mesa.',
    hint: 'Para mudar algo, use as opções do comando. O que for escolhido ao abrir uma mesa tem prioridade.',
    labels: {
      language: 'Idioma',
      seconds: 'Segundos por papel',
      minutes: 'Duração do dia (minutos)',
      deck: 'Baralho padrão',
      'lone-wolf': 'Lobo solitário olha o centro',
      'short-calls': 'Chamadas curtas',
      'at-once': 'Noite simultânea',
      ambience: 'Sons da noite',
      'say-claims': 'Narrar os robôs',
      'voice-pack': 'Voz',
      'role-dms': 'Cartas por mensagem direta',
      'host-pauses': 'Só quem comanda pausa',
      'ping-role': 'Cargo a marcar',
    },
    savedDecks: 'Baralhos salvos',
    builtInVoice: 'A do próprio Locutor',
    hostsLanguage: 'o de quem abrir a mesa',
    noRole: 'nenhum',
    deletedRole: 'um que foi excluído',
    was: (value) => `(antes: ${value})`,
    on: 'sim',
    off: 'não',
  },
};
