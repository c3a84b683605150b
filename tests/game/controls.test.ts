import './commands.scenes.js';
import './lobby.scenes.js';
import './saved-decks.scenes.js';
import './play.scenes.js';
import './computers.scenes.js';
import './dusk.scenes.js';
import './memory.scenes.js';
import './coach.scenes.js';
