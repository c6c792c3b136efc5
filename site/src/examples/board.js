import { chooseMove, createMatch, jungle } from 'monkey-games/jungle';
import 'monkey-games/jungle-field';

export function mount(root) {
  const match = createMatch(jungle, { options: { cards: 3 }, names: ['You', 'Kong'] });
  const chair = match.chair(0);
  const board = Object.assign(document.createElement('jungle-field'), { seat: chair.seat, names: chair.names });
  root.append(board);

  async function offer() {
    const view = (board.view = chair.view());
    board.moves = chair.legalMoves();
    const move = match.toAct().includes(1) && (await chooseMove(match, 1));
    if (move && view === chair.view()) match.play(1, move);
  }

  board.addEventListener('move-request', async ({ detail }) => {
    board.moves = [];
    const answer = await chair.play(detail.move);
    if (!answer.ok) offer();
  });
  chair.subscribe((frames) => board.show(frames).then(offer));
  offer();
}
