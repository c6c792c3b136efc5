import { Command } from 'commander';

export const show = new Command('show');
