import { barrel, chooseMove, createMatch } from 'monkey-games/barrel';

const YOU = 0;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function mount(root) {
  const match = createMatch(barrel, { names: ['Ana', 'Bo', 'Cy'] });

  function draw() {
    const { week, players, barrels } = match.view(YOU);
    const winners = match.result?.winners.map((seat) => match.names[seat]);
    const lines = [
      ...players.map(({ ergs, gunpowder }, seat) => `${match.names[seat]}: ${ergs} ergs, ${gunpowder} gunpowder`),
      ...barrels.map(({ id, monkeys }) => `Barrel ${id} holds ${monkeys}`),
    ];
    const offer = (move) => make('button', { onclick: () => match.play(YOU, move) }, barrel.format(move));
    root.replaceChildren(
      make('strong', {}, winners ? `Won by ${winners.join(' and ')}` : `Week ${week}`),
      make('ul', {}, ...lines.map((line) => make('li', {}, line))),
      ...match.legalMoves(YOU).map(offer),
    );
  }

  async function update() {
    draw();
    const [seat] = match.toAct();
    if (seat !== undefined && seat !== YOU) match.play(seat, await chooseMove(match, seat, 'normal'));
  }

  match.subscribe(update);
  update();
}
