import type * as english from '../../en/messages/help.js';

export const help: typeof english.help = {
  help: {
    title: '🐺 Como jogar',
    steps: [
      'Entre em um canal de voz com a turma e digite `/werewolf start`.',
      'Todo mundo toca em **Entrar**, e quem comanda a mesa toca em **Começar**. São menos de três? Chame robôs.',
      'Toque em **Ver minha carta**. O painel que abre é só seu, e é por ele que você age à noite.',
      'De dia, conversem, blefem e descubram quem é lobisomem agora. Depois, votem.',
    ],
    commands: 'Comandos',
    privacy: (url) => `[Política de privacidade](${url})`,
    unofficial: 'O Locutor é um projeto de fãs, não oficial, sem vínculo com a editora do jogo.',
  },
  rules: {
    title: '📜 As regras',
    pages: { basics: 'Voltar', roles: 'Papéis', details: 'Detalhes', expansions: 'Expansões', aliens: 'Alien' },
    titles: { details: '📜 O jogo base em detalhes', expansions: '📜 As expansões', aliens: '📜 A caixa Alien' },
    roles: (count) => `📜 Os ${count} papéis`,
    rolesIntro: 'Escolha um abaixo para ler sobre ele.',
    pickRole: 'Objetivo, dicas e regras de…',
    marks: '🔖 As marcas, para quem fica com elas',
    cards: 'Cartas',
    deckTitle: '📖 As cartas deste baralho',
    deckIntro: 'Na ordem da noite. “Você” é quem recebe a carta.',
    rulings: 'Detalhes da regra',
    unknownRole: (name) => `Não existe um papel chamado **${name}**. Escolha um da lista enquanto digita.`,
  },
};
