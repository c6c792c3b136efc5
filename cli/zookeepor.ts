import { Command } from 'commander';
import { keepBooks } from '../machines/barrel/desk/index.js';
import { optionRules } from '../machines/barrel/options.js';
import { readOptions } from '../machines/core/options-text.js';
import { readInput } from './input.js';

interface Flags {
  readonly week?: string;
  readonly option?: readonly string[];
  readonly json?: boolean;
}

export const zookeepor = new Command('zookeepor')
  .description('Prints the weekly report of Barrel of Monkeys from a list of dated announcements.')
  .argument('<file>', 'lines such as "2026-03-02 Ana: I award myself a Barrel"; - for standard input')
  .option('--week <date>', 'any date in the week to report (default: the last week in the list)')
  .option(
    '--option <name=value>',
    'a number that differs from the nomic preset; may be repeated',
    (one, earlier: string[] = []) => [...earlier, one],
  )
  .option('--json', 'print the books as JSON')
  .action(async (file: string, { week, option = [], json }: Flags) => {
    const options = readOptions(optionRules.declared, option.join(','));
    const { books, text } = keepBooks(await readInput(file), { week, options });
    console.log(json ? JSON.stringify(books, null, 2) : text);
  });
