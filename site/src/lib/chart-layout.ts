/** Lays a machine out with ELK. Nothing here knows a game. */
import Elk, { type ElkExtendedEdge, type ElkNode } from 'elkjs/lib/elk.bundled.js';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { arrowId } from './chart-ids.js';

export interface State {
  readonly id: string;
  readonly name: string;
  readonly kind: 'initial' | 'group' | 'player' | 'chance' | 'passing' | 'final';
  /** The events that leave it where it is, in lines. */
  readonly events: readonly string[];
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Chart {
  readonly width: number;
  readonly height: number;
  /** Parents before their children. */
  readonly states: readonly State[];
  readonly arrows: readonly ElkExtendedEdge[];
}

export const LINE_HEIGHT = 15;
/** The chart is set in a fixed-width font, so that text can be measured without a browser. */
const LETTER_WIDTH = { name: 8.5, event: 7.3 };
const LETTERS_IN_A_LINE = 26;

const SPACING = {
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '12',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);
const family = (node: AnyStateNode): AnyStateNode[] => [node, ...childrenOf(node).flatMap(family)];
const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];
const startOf = (node: AnyStateNode): string => `${node.id}:initial`;

const isGroup = (node: AnyStateNode): boolean => childrenOf(node).length > 0;

/** An arrow from a state to one inside it would be drawn over its own box, so its event is listed in the box. */
const leaves = ({ source, target }: AnyTransitionDefinition): boolean =>
  !!target?.[0] && !family(source).slice(1).includes(target[0]);

/** XState's own events are named by what they wait for. */
const eventName = (type: string): string =>
  type.replace(/^xstate\.after\.(\w+).*/, 'after $1').replace(/^xstate\.(done|error).*/, '$1');

function kindOf(node: AnyStateNode): State['kind'] {
  if (node.type === 'final') return 'final';
  if (isGroup(node)) return 'group';
  if (!node.meta && node.always && !node.transitions.size) return 'passing';
  return node.meta?.chance ? 'chance' : 'player';
}

function eventLines(node: AnyStateNode): string[] {
  const lines: string[] = [];
  const staying = transitionsOf(node).filter((transition) => !leaves(transition));
  for (const eventType of new Set(staying.map((transition) => eventName(transition.eventType)))) {
    const longer = `${lines.at(-1)} ${eventType}`;
    if (lines.length && longer.length <= LETTERS_IN_A_LINE) lines[lines.length - 1] = longer;
    else lines.push(eventType);
  }
  return lines;
}

/** Every move has a guard, so one is named only where it chooses between arrows. */
function labelOf({ source, eventType, guard }: AnyTransitionDefinition): string {
  const rivals = transitionsOf(source).filter((other) => other.eventType === eventType);
  const condition = typeof guard === 'string' && (!eventType || rivals.length > 1) ? `[${guard}]` : '';
  return `${eventName(eventType)} ${condition}`.trim();
}

function arrowsFrom(node: AnyStateNode): ElkExtendedEdge[] {
  const labels = new Map<string, string[]>();
  for (const transition of transitionsOf(node).filter(leaves)) {
    const target = transition.target![0]!.id;
    labels.set(target, [...(labels.get(target) ?? []), labelOf(transition)]);
  }
  const arrows: ElkExtendedEdge[] = [...labels].map(([target, words]) => {
    const text = [...new Set(words)].filter(Boolean).join(' ');
    const label = { text, width: text.length * LETTER_WIDTH.event + 4, height: LINE_HEIGHT };
    return {
      id: arrowId(node.id, target),
      sources: [node.id],
      targets: [target],
      labels: text ? [{ ...label, layoutOptions: { 'elk.edgeLabels.inline': 'true' } }] : [],
    };
  });
  if (node.type !== 'compound') return arrows;
  return [{ id: `${startOf(node)}>`, sources: [startOf(node)], targets: [node.initial.target[0]!.id] }, ...arrows];
}

function boxOf(node: AnyStateNode): ElkNode {
  const events = eventLines(node);
  const widths = [node.key.length * LETTER_WIDTH.name, ...events.map((line) => line.length * LETTER_WIDTH.event)];
  const height = 30 + events.length * LINE_HEIGHT;
  if (!isGroup(node)) return { id: node.id, width: Math.max(...widths) + 22, height };
  const start = node.type === 'compound' ? [{ id: startOf(node), width: 10, height: 10 }] : [];
  return {
    id: node.id,
    children: [...start, ...childrenOf(node).map(boxOf)],
    layoutOptions: { ...SPACING, 'elk.padding': `[top=${height},left=12,bottom=12,right=12]` },
  };
}

const flattened = ({ children = [] }: ElkNode): ElkNode[] => children.flatMap((child) => [child, ...flattened(child)]);

export async function layOut({ root }: AnyStateMachine, direction: 'DOWN' | 'RIGHT'): Promise<Chart> {
  const nodes = family(root);
  const graph: ElkNode = await new Elk().layout({
    id: root.id,
    children: boxOf(root).children,
    edges: nodes.flatMap(arrowsFrom),
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  });
  const states = flattened(graph).map(({ id, x = 0, y = 0, width = 0, height = 0 }): State => {
    const node = nodes.find((own) => own.id === id);
    const box = { id, x, y, width, height };
    return node
      ? { ...box, name: node.key, kind: kindOf(node), events: eventLines(node) }
      : { ...box, name: '', kind: 'initial', events: [] };
  });
  return { width: graph.width!, height: graph.height!, states, arrows: graph.edges! };
}
