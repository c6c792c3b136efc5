/** What the panel shows: a fight's odds and its die, the two hands, a squad or a hex, and the key to the map. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Piece } from '../../../machines/battle/effects.js';
import { facesByOutcome } from '../../../machines/battle/forecast.js';
import type { Terrain } from '../../../machines/battle/map.js';
import type { Options } from '../../../machines/battle/options.js';
import { boutOfPieces, outcomesOf, ratioOf } from '../../../machines/battle/rules/table.js';
import { typesIn, type Side } from '../../../machines/battle/squads.js';
import { squadName, HANDS } from '../../../machines/battle/names.js';
import { capital, COMMON } from '../../../machines/lang/common.js';
import { say } from '../../../machines/lang/say.js';
import type { Drawn } from '../../board/scene.js';
import { addressed } from '../../board/you.js';
import { die, glyph } from '../../theme/icons.js';
import { tile, token } from './art.js';
import { hand, squadArt } from './gorillas.js';
import { hexNamed, squadOn, type BattleScene, type Event } from './scene.js';
import { aboutGround, aboutOutcome, groundName, numbersOf, owned, whyColumn, WORDS } from './words.js';

export interface Fight {
  readonly attacker: Piece;
  readonly defender: Piece;
  readonly column: number;
  /** Once it is rolled. */
  readonly die?: number;
}

const card = (art: Drawn, title: string, text: Drawn): Drawn =>
  html`<div class="card">
    ${token(art)}
    <p><b>${title}</b> ${text}</p>
  </div>`;

/** The column, why it is that column, and its rows with their chances. The die lands on one of them. */
export function fightCard({ view }: BattleScene, fight: Fight, trapped = false): Drawn {
  const { options } = view;
  const { attacker, defender, column } = fight;
  const bout = boutOfPieces(options, attacker, defender);
  const { attack } = options.squads[attacker.type]!;
  const { defence } = options.squads[defender.type]!;
  const grounds = [attacker, defender].map(({ hex }) => groundName(hexNamed(view, hex).terrain, options));
  const why = whyColumn(
    { attack, defence, ratio: ratioOf(options, bout), up: bout.up, down: bout.down, column },
    grounds,
  );
  const rows = facesByOutcome(outcomesOf(options, bout)).map(([outcome, faces]) => {
    const dice = faces.map(
      (face) => html`<span class=${face === fight.die ? 'rolling' : ''}>${glyph(die(face))}</span>`,
    );
    return html`<li class="${outcome} faces${faces.length}" aria-current=${faces.includes(fight.die!)}>
      <span class="faces">${dice}</span> <span>${aboutOutcome(outcome, options, bout.answerable)}</span>
      <b>${say(COMMON.percent({ share: faces.length / 6 }))}</b>
    </li>`;
  });
  const immune = [attacker, defender].find(({ type }) => options.squads[type]!.immune?.length);
  const fighters = [attacker, defender].map((piece) =>
    token(squadArt(options, { ...piece, men: squadOn(view, piece.hex)?.men })),
  );
  return html`<div class="versus" aria-hidden="true">${fighters[0]} ${WORDS.versus} ${fighters[1]}</div>
    <p class="why"><b>${WORDS.column({ column })}</b>: ${why}. <b>${trapped ? WORDS.trapped : ''}</b></p>
    <ul class="odds">
      ${rows}
    </ul>
    ${immune ? html`<p class="aside muted">${WORDS.immune({ squad: squadName(immune, options) })}</p>` : nothing}`;
}

export function eventCard(scene: BattleScene, event: Event): Drawn {
  if (event.type !== 'thrown') return keyed(event, fightCard(scene, event));
  const { hands, winner } = event;
  const shown = hands.map(
    (sign, side) => html`<span role="img" aria-label=${say(HANDS[sign])}>${glyph(hand(side as Side, sign))}</span>`,
  );
  const verdict = winner === null ? WORDS.tie : addressed(WORDS.goesFirst({ name: scene.names[winner]! }), scene.names);
  return keyed(event, html`<div class="hands">${shown[0]}<b>${verdict}</b>${shown[1]}</div>`);
}

/** The hands of a tie, for as long as it is being thrown again. */
export function tiedThrow(scene: BattleScene): Drawn {
  const thrown = scene.log.flatMap(({ effects }) => effects).findLast((effect) => effect.type === 'thrown');
  return thrown?.winner === null ? eventCard(scene, thrown) : undefined;
}

const groundCard = (terrain: Terrain, options: Options, name = ''): Drawn =>
  card(tile(options, terrain), `${capital(groundName(terrain, options))}${name}.`, aboutGround(terrain, options));

export function hexCard({ view, names }: BattleScene, hex: string): Drawn {
  const { options } = view;
  const squad = squadOn(view, hex);
  const { terrain } = hexNamed(view, hex);
  if (!squad) return groundCard(terrain, options, `, ${hex}`);
  const title = `${addressed(owned(names, squad, options), names)}, ${hex}:`;
  return [
    card(squadArt(options, squad), title, `${numbersOf(options, squad)}.`),
    !'.WEwe'.includes(terrain) ? html`<div class="aside">${groundCard(terrain, options)}</div>` : nothing,
  ];
}

export const groundKey = (options: Options, side: Side): Drawn =>
  ['B', '^', side ? 'e' : 'w', ...Object.values(options.terrain ?? {}).map(({ letter }) => letter)].map((terrain) =>
    groundCard(terrain, options),
  );

/** For a newcomer, while nothing else needs the panel. */
export function keyCard({ view: { options }, turn, seats }: BattleScene): Drawn {
  const side = (turn ?? seats[0] ?? 0) as Side;
  const squads = typesIn(options.squads).map(
    (type) =>
      html`<span
        >${token(squadArt(options, { side, type }))}${capital(squadName({ side, type }, options))}
        <b>${options.squads[type]!.attack}·${options.squads[type]!.defence}</b></span
      >`,
  );
  return html`<div class="terrains">${groundKey(options, side)}</div>
    <div class="aside army">${squads}</div>
    <p class="muted">${WORDS.key} <span class="aside">${WORDS.figures}</span></p>`;
}
