import { Command } from 'commander';

export const zookeepor = new Command('zookeepor');
