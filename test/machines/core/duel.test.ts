import { duel, definition } from '../support/duel.js';
import { genericSuite } from '../support/generic.js';

genericSuite(duel, definition, [{}, { players: 4, rounds: 6, banks: true }], { secrets: true });
