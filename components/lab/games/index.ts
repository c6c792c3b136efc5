import type { LabKit } from '../lab-kit.js';
import { barrelKit } from './barrel/index.js';
import { battleKit } from './battle/index.js';
import { jungleKit } from './jungle/index.js';

export const KITS = [jungleKit, barrelKit, battleKit] as readonly unknown[] as readonly LabKit[];
