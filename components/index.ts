export * from './games/barrel/index.js';
export * from './games/battle/index.js';
export * from './games/jungle/index.js';
