import 'monkey-games/jungle-board';
import { useState } from 'react';

export function Jungle() {
  const [meals, setMeals] = useState(0);
  const count = ({ detail }) => setMeals((sum) => sum + detail.effects.filter(({ type }) => type === 'ate').length);

  return (
    <monkey-table game="jungle" players="human, bot" options={{ cards: 3 }} ongame-move={count}>
      <monkey-status />
      <monkey-players />
      <jungle-field />
      <monkey-controls />
      <output>Meals eaten: {meals}</output>
    </monkey-table>
  );
}
