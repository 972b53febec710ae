import { build } from './project.js';

// npm runs `prepare` for a plain install in a clone too, which should stay quick. Only packing needs the build:
// `npm pack`, `npm publish`, and the install that npm runs in its own temporary clone of a git URL, which it marks.
const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const fromGit = Boolean(process.env['_PACOTE_NO_PREPARE_']);

if (packing || fromGit) build();
