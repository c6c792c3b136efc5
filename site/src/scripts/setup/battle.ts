import { SIDE_LABELS, SQUAD_TYPES } from '../../../../machines/battle/squads.js';
import { entriesOf, type Brush, type Draft, type Editor, type Field, type Group } from './editor.js';

const hexOf = (entry: string): string => entry.split(' ')[2]!;

function groups(draft: Draft): Group[] {
  const entries = entriesOf(draft);
  const put = (hex: string, ...squad: string[]): Draft => ({
    ...draft,
    setup: [...entries.filter((entry) => hexOf(entry) !== hex), ...squad].join('|'),
  });
  const withMen = (men: number): Brush => ({
    label: men > 1 ? `${men} men` : '1 man',
    paint: (hex) =>
      put(
        hex,
        ...entries.filter((entry) => hexOf(entry) === hex).map((entry) => [...entry.split(' ', 3), men].join(' ')),
      ),
  });
  const held = (draft.held ?? '0|0').split('|');
  const counts = SIDE_LABELS.map((side, index): Field => ({
    label: `${side}’s turns on the banana`,
    value: held[index]!,
    set: (count) => ({ ...draft, held: held.with(index, count || '0').join('|') }),
  }));
  return [
    ...SIDE_LABELS.map((side) => ({
      title: side,
      brushes: SQUAD_TYPES.map((type): Brush => ({ label: type, paint: (hex) => put(hex, `${side} ${type} ${hex}`) })),
    })),
    {
      title: 'Either side',
      brushes: [{ label: 'Remove', paint: (hex) => put(hex) }, ...[1, 2, 3, 4, 6].map(withMen)],
      fields: [
        { label: 'To move', value: draft.opener!, choices: SIDE_LABELS, set: (opener) => ({ ...draft, opener }) },
        ...counts,
      ],
    },
  ];
}

export const battle: Editor = {
  board: 'battle-map',
  first: { setup: 'West storm e5|West knight e6|East militia g5', opener: 'West' },
  groups,
};
