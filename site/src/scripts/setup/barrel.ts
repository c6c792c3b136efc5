import { readSetup, writeSetup, type Setup, type Standing } from '../../../../machines/barrel/setup.js';
import { GameError } from '../../../../machines/core/errors.js';
import { entriesOf, seatsUpTo, type Brush, type Draft, type Editor, type Field, type Group } from './editor.js';

const STATUSES = { 'To post': undefined, Posting: 'posting', Done: 'posted' } as const;

const draftOf = (setup: Setup): Draft => ({
  ...(setup.players.length !== 3 && { players: `${setup.players.length}` }),
  setup: writeSetup(setup).join('|'),
});

function groups(draft: Draft): Group[] {
  const setup = readSetup(entriesOf(draft));
  const { barrels, players, week = 1 } = setup;
  const seats = seatsUpTo(players.length);
  const changed = (change: Partial<Setup>): Draft => draftOf({ ...setup, ...change });
  const onBarrel = (label: string, change: (barrel: Setup['barrels'][number]) => Setup['barrels']): Brush => ({
    label,
    paint(place) {
      if (place.startsWith('p')) throw new GameError(`${place.toUpperCase()} is a player. Tap a barrel.`);
      return changed({
        barrels: barrels.flatMap((barrel, index) => (`${index + 1}` === place ? change(barrel) : barrel)),
      });
    },
  });
  const resized = (count: string): Draft =>
    changed({ players: seatsUpTo(Number(count)).map((_, seat) => players[seat] ?? { seat }) });

  function standing({ seat, ...own }: Standing): Group {
    // Only one player is posting at a time, so whoever was is put back in the queue.
    const set = (change: Partial<Standing>): Draft =>
      changed({
        players: players.map((other) => {
          if (other.seat === seat) return { ...other, ...change };
          return change.status === 'posting' && other.status === 'posting' ? { ...other, status: undefined } : other;
        }),
      });
    const amounts = (['monkeys', 'ergs', 'gunpowder'] as const).map((label): Field => ({
      label,
      value: own[label] ?? '',
      set: (count) => set({ [label]: count ? Number(count) : undefined }),
    }));
    const status: Field = {
      label: 'this week',
      value: Object.entries(STATUSES).find(([, value]) => value === own.status)![0],
      choices: Object.keys(STATUSES),
      set: (label) => set({ status: STATUSES[label as keyof typeof STATUSES] }),
    };
    return { title: seats[seat]!, fields: [...amounts, status] };
  }

  return [
    {
      title: 'Barrels',
      brushes: [
        onBarrel('Add a monkey', (barrel) => [{ ...barrel, monkeys: barrel.monkeys + 1 }]),
        onBarrel('Take one out', (barrel) => [{ ...barrel, monkeys: Math.max(0, barrel.monkeys - 1) }]),
        onBarrel('Remove the barrel', () => []),
      ],
      deeds: seats.map((own, owner) => ({
        label: `New barrel for ${own}`,
        run: () => changed({ barrels: [...barrels, { owner, monkeys: 0 }] }),
      })),
      fields: [
        { label: 'Players', value: seats.length, choices: ['2', '3', '4', '5', '6', '7', '8'], set: resized },
        { label: 'Week', value: week, set: (count) => changed({ week: Number(count) }) },
      ],
    },
    ...players.map(standing),
  ];
}

export const barrel: Editor = {
  board: 'barrel-yard',
  first: { setup: 'week 4|barrel P2 7|barrel P3 4|P1 posting|P2|P3' },
  groups,
};
