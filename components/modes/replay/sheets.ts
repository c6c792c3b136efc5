import type { GameTypes } from '../../../machines/core/game.js';
import { writeCode } from '../../../machines/record/index.js';
import { writeText } from '../../../machines/record/write-text.js';
import type { Replay } from '../../../machines/table/replay.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import type { Sheet, Tableside } from '../mode.js';
import { WORDS as TABLE_WORDS } from '../../table/words.js';
import { savePicture } from './picture.js';
import { WORDS } from './words.js';

const FULL_WIDTH = { class: 'full-width' };

export function playOnSheet<T extends GameTypes>(table: Tableside<T>, replay: Replay<T>, place: number): Sheet<T> {
  const playOn = (person?: number): void => table.send({ type: 'playOn', person });
  const body = ({ names }: Scene<T>): Drawn => [
    replay.playersAt(place).map((seat) => button(WORDS.playAs(names[seat]!), () => playOn(seat), FULL_WIDTH)),
    button(WORDS.everyone, () => playOn(), FULL_WIDTH),
  ];
  return { title: WORDS.playOn, body };
}

export function shareSheet<T extends GameTypes>(table: Tableside<T>, replay: Replay<T>, place: number): Sheet<T> {
  const record = replay.shared;
  const code = writeCode(record);
  const link = table.linkTo(code);
  const save = (kind: 'SVG' | 'PNG'): Promise<void> =>
    savePicture(table.find('.board svg') as SVGSVGElement, `${table.kit.id}-${place}`, kind).catch(() =>
      table.say(WORDS.cannotSave),
    );
  const body = (): Drawn => [
    button(link ? TABLE_WORDS.copyLink : TABLE_WORDS.copyCode, () => table.copy(link ?? code), FULL_WIDTH),
    link && button(WORDS.copyHere, () => table.copy(`${link}&move=${place}`), FULL_WIDTH),
    button(WORDS.copyRecord, () => table.copy(writeText(record)), FULL_WIDTH),
    table.find('.board svg') &&
      (['SVG', 'PNG'] as const).map((kind) => button(WORDS.save(kind), () => save(kind), FULL_WIDTH)),
  ];
  return { title: WORDS.share, body };
}
