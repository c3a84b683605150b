// Runs after tsc, and puts into dist what Locutor needs of packages that are not installed with it.
import { copyArt } from './art.js';
import { bundlePage } from './page.js';
import { bundlePrismaClients } from './prisma-clients.js';

await Promise.all([copyArt(), bundlePage(), bundlePrismaClients()]);
