import type * as english from '../../en/messages/settings.js';

export const settings: typeof english.settings = {
  settings: {
    title: '⚙️ Configurações do servidor',
    changed: 'Salvo. Vale a partir do próximo `/werewolf start`.',
    hint: 'Acrescente opções ao comando para mudar. As opções de cada partida valem mais do que estas.',
    labels: {
      language: 'Idioma',
      seconds: 'Segundos por papel',
      minutes: 'Minutos de dia',
      deck: 'Baralho padrão',
      'lone-wolf': 'Lobo solitário espia',
      'short-calls': 'Chamadas curtas',
      ambience: 'Sons da noite',
      'voice-pack': 'Voz',
    },
    savedDecks: 'Baralhos salvos',
    builtInVoice: 'A do próprio Locutor',
    on: 'sim',
    off: 'não',
  },
};
