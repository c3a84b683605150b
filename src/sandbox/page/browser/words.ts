const either = (locale: string, values: readonly string[]): string =>
  new Intl.ListFormat(locale, { type: 'disjunction' }).format(values);

const ENGLISH = {
  channels: 'Channels',
  unread: (count: number): string => `${count} unread`,
  welcome: (channel: string): string => `Welcome to #${channel}`,
  dmStart: (bot: string): string => `Your direct messages from ${bot} appear here.`,
  used: 'used',
  thinking: (bot: string): string => `${bot} is thinking…`,
  onlyYou: 'Only you can see this',
  dismiss: 'Dismiss message',
  choose: 'Make a selection',
  confirm: 'Confirm',
  submit: 'Submit',
  cancel: 'Cancel',
  close: 'Close',
  enlarge: 'Enlarge',
  missed: 'The application did not respond.',
  lost: 'The connection is lost. Is the command still running in your terminal?',
  composer: 'Type / for commands',
  showCommands: 'Show commands',
  send: 'Send',
  enterSends: 'Press Enter to send, or add an option.',
  onlyCommands: 'Only commands work here. Type / to see them.',
  stray: (text: string): string => `“${text}” is not an option of this command. Options are typed as name:value.`,
  required: (option: string): string => `This command needs the option “${option}”.`,
  wrongValue: (option: string, typed: string, wanted: string): string => `“${option}” takes ${wanted}, not “${typed}”.`,
  oneOf: (values: readonly string[]): string => either('en', values),
  number(isWhole: boolean, least?: number, most?: number): string {
    const kind = isWhole ? 'a whole number' : 'a number';
    if (least === undefined) return most === undefined ? kind : `${kind} up to ${most}`;
    return most === undefined ? `${kind} from ${least} up` : `${kind} from ${least} to ${most}`;
  },
  length: (least: number, most: number): string => `${least} to ${most} characters`,
  joinVoice: 'Join voice',
  leaveVoice: 'Leave voice',
  blocked: 'Tap here to turn on the sound.',
  unsupported: 'This browser cannot decode the voice, so there is no sound. A recent Chrome, Edge or Firefox can.',
  actingAs: 'You are',
  addUser: 'Add a user',
  name: 'Name',
  nameTaken: 'Someone has this name already. Pick another.',
  language: 'Language',
  dmsClosed: 'Direct messages closed',
};

const PORTUGUESE: Words = {
  channels: 'Canais',
  unread: (count) => `não lidas: ${count}`,
  welcome: (channel) => `Boas-vindas a #${channel}`,
  dmStart: (bot) => `Aqui aparecem as mensagens diretas que ${bot} manda para você.`,
  used: 'usou',
  thinking: (bot) => `${bot} está pensando…`,
  onlyYou: 'Só você pode ver esta mensagem',
  dismiss: 'Ignorar',
  choose: 'Faça uma seleção',
  confirm: 'Confirmar',
  submit: 'Enviar',
  cancel: 'Cancelar',
  close: 'Fechar',
  enlarge: 'Ampliar',
  missed: 'O aplicativo não respondeu.',
  lost: 'A conexão caiu. O comando ainda está rodando no seu terminal?',
  composer: 'Digite / para ver os comandos',
  showCommands: 'Mostrar comandos',
  send: 'Enviar',
  enterSends: 'Aperte Enter para enviar, ou adicione uma opção.',
  onlyCommands: 'Aqui só funcionam comandos. Digite / para ver quais.',
  stray: (text) => `“${text}” não é uma opção deste comando. Digite as opções como nome:valor.`,
  required: (option) => `Este comando precisa da opção “${option}”.`,
  wrongValue: (option, typed, wanted) => `“${option}” aceita ${wanted}, e não “${typed}”.`,
  oneOf: (values) => either('pt-BR', values),
  number(isWhole, least, most) {
    const kind = isWhole ? 'um número inteiro' : 'um número';
    if (least === undefined) return most === undefined ? kind : `${kind} até ${most}`;
    return most === undefined ? `${kind} a partir de ${least}` : `${kind} de ${least} a ${most}`;
  },
  length: (least, most) => `de ${least} a ${most} caracteres`,
  joinVoice: 'Entrar na voz',
  leaveVoice: 'Sair da voz',
  blocked: 'Toque aqui para ligar o som.',
  unsupported: 'Este navegador não decodifica a voz, então não há som. Use um Chrome, Edge ou Firefox recente.',
  actingAs: 'Você é',
  addUser: 'Adicionar usuário',
  name: 'Nome',
  nameTaken: 'Já tem alguém com esse nome. Escolha outro.',
  language: 'Idioma',
  dmsClosed: 'Mensagens diretas fechadas',
};

export type Words = typeof ENGLISH;

export const LOCALE_NAMES = { 'en-US': 'English', 'pt-BR': 'Português (Brasil)' };
export const wordsFor = (locale: string): Words => (locale === 'pt-BR' ? PORTUGUESE : ENGLISH);
