import type { GameTypes } from '../../../machines/core/game.js';
import { openRecord, writeCode } from '../../../machines/record/index.js';
import { writeText } from '../../../machines/record/write-text.js';
import type { Drawn } from '../board.js';
import { button } from '../button.js';
import type { Sheet } from '../mode.js';
import type { Session } from '../session.js';
import { WORDS as SHELL_WORDS } from '../words.js';
import { savePicture } from './picture.js';
import { WORDS } from './words.js';

const WHOLE = { class: 'whole' };

export function playOnSheet<T extends GameTypes>({ match, stage, playhead }: Session<T>): Sheet<T> {
  const { seals, gone } = playhead.referee;
  // Nobody here could reveal what is sealed, so those choices are made again.
  const count = Math.min(playhead.at, ...[...seals.values()].map(({ number }) => number - 1));
  const { record } = match;
  function playOn(person?: number): void {
    const bots = record.bots.map((level, seat) =>
      person === undefined || person === seat ? null : (level ?? 'normal'),
    );
    const entries = record.entries.slice(0, count);
    const branch = { ...record, bots, entries, comments: [], post: undefined, id: undefined };
    stage.open(openRecord(branch, { seed: stage.settings.seed }), 'play');
  }
  const body = (): Drawn => [
    match.names.map((name, seat) => (gone.includes(seat) ? '' : button(WORDS.playAs(name), () => playOn(seat), WHOLE))),
    button(WORDS.everyone, () => playOn(), WHOLE),
  ];
  return { title: WORDS.playOn, body };
}

export function shareSheet<T extends GameTypes>({ match, stage, playhead }: Session<T>): Sheet<T> {
  const record = { ...match.record, post: undefined, id: undefined };
  const code = writeCode(record);
  const link = stage.linkTo(code);
  const save = (kind: 'SVG' | 'PNG'): Promise<void> =>
    savePicture(stage.root.querySelector('.board svg')!, `${match.game.id}-${playhead.at}`, kind).catch(() =>
      stage.say(WORDS.cannotSave),
    );
  const body = (): Drawn => [
    button(link ? SHELL_WORDS.copyLink : SHELL_WORDS.copyCode, () => stage.copy(link ?? code), WHOLE),
    link && button(WORDS.copyHere, () => stage.copy(`${link}&move=${playhead.at}`), WHOLE),
    button(WORDS.copyRecord, () => stage.copy(writeText(record)), WHOLE),
    (['SVG', 'PNG'] as const).map((kind) => button(WORDS.save(kind), () => save(kind), WHOLE)),
  ];
  return { title: WORDS.share, body };
}
