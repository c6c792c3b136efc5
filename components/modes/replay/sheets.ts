import type { GameTypes } from '../../../machines/core/game.js';
import type { GameRecord } from '../../../machines/core/record.js';
import { writeCode } from '../../../machines/record/index.js';
import { writeText } from '../../../machines/record/write-text.js';
import { excerpt } from '../../../machines/table/excerpt.js';
import type { Replay } from '../../../machines/table/replay.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { documentOf } from '../../draw/document.js';
import { button } from '../../theme/button.js';
import type { Sheet, Tableside } from '../mode.js';
import { WORDS as TABLE_WORDS } from '../../table/words.js';
import { portable, savePicture } from './picture.js';
import { WORDS } from './words.js';

const FULL_WIDTH = { class: 'full-width' };

export function playOnSheet<T extends GameTypes>(table: Tableside<T>, replay: Replay<T>, place: number): Sheet<T> {
  const playOn = (person?: number): void => table.send({ type: 'playOn', person });
  const body = ({ names }: Scene<T>): Drawn => [
    replay.playersAt(place).map((seat) => button(WORDS.playAs({ name: names[seat]! }), () => playOn(seat), FULL_WIDTH)),
    button(WORDS.everyone, () => playOn(), FULL_WIDTH),
  ];
  return { title: WORDS.playOn, body };
}

function tagOf<T extends GameTypes>({ kit }: Tableside<T>, mode: string, record: GameRecord<T>): string {
  return `<${kit.tag} mode="${mode}" record="${writeCode(record)}"></${kit.tag}>`;
}

export const replayTag = <T extends GameTypes>(table: Tableside<T>, replay: Replay<T>): string =>
  tagOf(table, 'replay', replay.shared);

export function shareSheet<T extends GameTypes>(table: Tableside<T>, replay: Replay<T>, place: number): Sheet<T> {
  const { kit } = table;
  const record = replay.shared;
  const code = writeCode(record);
  const link = table.linkTo(code);
  const copier = (label: string, text: () => string): Drawn => button(label, () => table.copy(text()), FULL_WIDTH);
  // A picture is for others, so it has the record's own names.
  const save = ({ view, levels, result, log, marks }: Scene<T>, kind: 'SVG' | 'PNG'): Promise<void> =>
    savePicture(
      documentOf(kit, { view: portable(view), levels, result, log, marks, names: record.names }),
      `${kit.id}-${place}`,
      kind,
    ).catch(() => table.say(WORDS.cannotSave));

  const body = (scene: Scene<T>): Drawn => [
    copier(link ? TABLE_WORDS.copyLink : TABLE_WORDS.copyCode, () => link ?? code),
    link && copier(WORDS.copyHere, () => `${link}&move=${place}`),
    copier(WORDS.copyRecord, () => writeText(record)),
    copier(WORDS.copyReplayTag, () => replayTag(table, replay)),
    copier(WORDS.copyDiagram, () => tagOf(table, 'diagram', excerpt(record, place))),
    (['SVG', 'PNG'] as const).map((kind) => button(WORDS.save({ kind }), () => save(scene, kind), FULL_WIDTH)),
  ];
  return { title: WORDS.share, body };
}
