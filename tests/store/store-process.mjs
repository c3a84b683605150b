// Opens a store, and saves each game that its parent sends.
import { pino } from 'pino';
import { openStore } from '../../dist/store/open.js';

const report = (promise) =>
  promise.then(
    () => process.send({}),
    ({ message, kind }) => process.send({ error: { message, kind } }),
  );

const opening = openStore({ ...JSON.parse(process.argv[2]), log: pino({ level: 'silent' }) });
process.on('message', (game) => report(opening.then((store) => store.saveGame(game))));
process.on('disconnect', () => process.exit());
await report(opening);
