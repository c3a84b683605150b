// `node .` is the `locutor` command. With no argument it starts the bot, since some hosts can pass none.
if (process.argv.length === 2) process.argv.push('start');
void import(new URL('dist/cli/locutor.js', import.meta.url).href);
