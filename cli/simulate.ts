import { Command } from 'commander';

export const simulate = new Command('simulate');
