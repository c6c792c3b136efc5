import { Command } from 'commander';

export const report = new Command('report');
