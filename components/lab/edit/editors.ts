import { html } from 'lit';
import { changedOptions, resolveOptions } from '../../../machines/core/resolve-options.js';
import { writeOptions } from '../../../machines/core/options-text.js';
import { optionPaths, withValue } from '../../../machines/lab/sweep.js';
import { readVariant } from '../../../machines/lab/variant.js';
import type { Editor, LabKit } from '../lab-kit.js';
import { overview } from './overview.js';
import { textForm } from './text-form.js';

/** The plain form, the game's own editors, and the whole variant as text. */
export function editorsOf(kit: LabKit): Editor[] {
  const { game } = kit.measures;
  const { declared } = game.optionRules;
  const own = kit.editors();
  const every = optionPaths(declared).map(([path]) => path);
  const paths = every.filter((path) => !own.some(({ owns }) => owns.includes(path.split('.')[0]!)));
  const asText: Editor = {
    title: 'Text',
    owns: [],
    render(draft) {
      const values = draft.paths.reduce(
        (all, path) => withValue(all, path, draft.value(path)),
        resolveOptions(game.optionRules),
      );
      return html`<div class="card">
        ${textForm(draft, {
          id: 'Text',
          label: 'Everything that differs from the default',
          hint: 'Settings such as name=3, one to a line or parted by commas. JSON works too, and so does a variant’s code, link or tag.',
          text: writeOptions(declared, values).join(',\n'),
          rows: 12,
          whole: true,
          read: (text) => changedOptions(declared, resolveOptions(game.optionRules, readVariant(game, text))),
        })}
      </div>`;
    },
  };
  return [overview(kit, paths), ...own, asText];
}
