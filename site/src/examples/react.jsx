import { barrel, chooseMove, createMatch } from 'monkey-games/barrel';
import { useEffect, useState, useSyncExternalStore } from 'react';

const YOU = 0;

export function Barrel() {
  const [match] = useState(() => createMatch(barrel, { names: ['Ana', 'Bo', 'Cy'] }));
  const view = useSyncExternalStore(match.subscribe, () => match.view(YOU));
  const log = useSyncExternalStore(match.subscribe, () => match.log(YOU));

  useEffect(() => {
    const [seat] = match.toAct();
    if (seat === undefined || seat === YOU) return;
    let current = true;
    chooseMove(match, seat, 'normal').then((move) => current && match.play(seat, move));
    return () => (current = false);
  }, [match, view]);

  const winners = match.result?.winners.map((seat) => match.names[seat]);
  return (
    <>
      <strong>{winners ? `Won by ${winners.join(' and ')}` : `Week ${view.week}`}</strong>
      <ul>
        {view.players.map(({ ergs, gunpowder }, seat) => (
          <li key={seat}>{`${match.names[seat]}: ${ergs} ergs, ${gunpowder} gunpowder`}</li>
        ))}
        {view.barrels.map(({ id, monkeys }) => (
          <li key={`barrel ${id}`}>{`Barrel ${id} holds ${monkeys}`}</li>
        ))}
      </ul>
      {match.legalMoves(YOU).map((move) => (
        <button key={barrel.format(move)} onClick={() => match.play(YOU, move)}>
          {barrel.format(move)}
        </button>
      ))}
      <ol>
        {log.slice(-3).map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ol>
    </>
  );
}
