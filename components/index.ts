export * from './elements.generated.js';
