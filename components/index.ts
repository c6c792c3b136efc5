export * from './barrel/index.js';
export * from './battle/index.js';
export * from './jungle/index.js';
