import {
  count,
  formatTaint,
  groupBy,
  isTransientKey,
  listSome,
  memoize,
  type Pool,
  shortName,
  type Workload,
  workloadsById,
  zoneOf,
} from '@taintplan/model'
import { daemonSetsIn, type Reach, reachAt } from '@taintplan/simulator'
import type { Area } from '../areas.ts'
import { cellIn } from '../cell.ts'
import { compareNames, inOrderOfNames, positionsByName } from '../listing.ts'
import { fullnessOf } from '../meters.ts'
import { podsOnNode } from '../pods.ts'
import { evictionsFrom, residentsOf, type Scene } from '../scene.ts'
import { heldTaints } from '../taints.ts'
import { type Context, factsOf, nodeEntry, notesOf, podEntry, rejectionNotes } from './entries.ts'
import type { Entry, NodesInspection, Note, Titled } from './types.ts'

const ON_TAINT_EDIT = {
  'updates-nodes': 'updates its nodes in place',
  'replaces-nodes': 'replaces its nodes',
  'new-nodes-only': 'reaches new nodes only',
}

type Standing = 'evicted' | 'resident' | 'welcome' | 'blocked' | 'excluded' | 'agent kept off'

/** The positions of the workloads that stand each way on some nodes, in the order of their names. */
function byStanding(scene: Scene, { nodes, pool }: Area): Map<Standing | undefined, number[]> {
  const { workloads, pools } = scene.snapshot
  const index = pool ? pools.indexOf(pool) : -1
  const [only] = nodes.length === 1 ? nodes : []
  const standingOf = memoize((reached: Reach): Standing => {
    const state = (pool ? reached.pools[index]?.verdict : only && reached.at(only))?.state ?? 'excluded'
    return state === 'blocked' || state === 'excluded' ? state : 'welcome'
  })
  const standings = workloads.map((_, position) => standingOf(reachAt(scene.declared, position)))
  const positionOf = (id: string) => workloadsById(workloads).positionOf(id)
  for (const { id } of daemonSetsIn(workloads))
    if (standings[positionOf(id)] === 'blocked') standings[positionOf(id)] = 'agent kept off'
  for (const id of residentsOf(scene, nodes)) standings[positionOf(id)] = 'resident'
  for (const { workload } of evictionsFrom(scene, nodes)) standings[positionOf(workload)] = 'evicted'
  return groupBy(positionsByName(scene.before.workloads), (position) => standings[position])
}

/** Who is there, who is kept out and who could come, each leading to that workload on these nodes. */
function workloadLists({ scene, list }: Context, area: Area): Titled<Entry>[] {
  const { selection, nodes, pool } = area
  const { workloads } = scene.snapshot
  const cellOf = (workload: Workload) => cellIn(scene, workload, area)
  const entry = (workload: Workload): Entry => ({
    selection: { ...selection, workload: workload.id },
    label: shortName(workload),
    cell: cellOf(workload),
  })
  const positions = byStanding(scene, area)
  const those = (title: string, standing?: Standing) =>
    list(title, (standing && positions.get(standing)) || [], (position) => entry(workloads[position] as Workload))
  const keptOff = inOrderOfNames(daemonSetsIn(workloads)).filter((agent) => cellOf(agent)?.state === 'blocked')
  return [
    those('Evicted from here', 'evicted'),
    list('Agents that a taint keeps off', keptOff, entry),
    those('Runs here', 'resident'),
    those('Could enter', 'welcome'),
    those('Blocked', 'blocked'),
    those('Does not select it', pool || nodes.length === 1 ? 'excluded' : undefined),
  ]
}

function definitionNotes({ snapshot }: Scene, { nodes, pool }: Area): Note[] {
  if (!pool?.definition || nodes.length === 0) return []
  const standing = heldTaints(snapshot, nodes, pool.name)
    .map((held) => held())
    .filter(
      ({ taint }) => !isTransientKey(taint.key) && !pool.definition?.startupTaints.some(({ key }) => key === taint.key),
    )
  const names = (some: typeof standing) => listSome(some.map(({ taint }) => formatTaint(taint)))
  const unlisted = standing.filter(({ inDefinition }) => !inDefinition)
  const unapplied = standing.filter((held) => held.inDefinition && held.nodes < nodes.length)
  return notesOf(
    'warning',
    unlisted.length > 0 && `The definition lacks ${names(unlisted)}, so a new node may come up without it.`,
    unapplied.length > 0 && `The definition has ${names(unapplied)}, and some of today's nodes do not.`,
  )
}

function poolFacts({ label, provider, definition }: Pool) {
  return factsOf([
    ['Label', label && `${label.key}=${label.value}`],
    ['Provider', provider],
    ['Defined by', definition?.system],
    ['A taint edit there', definition && ON_TAINT_EDIT[definition.onTaintEdit]],
    [
      'Grows to',
      definition?.maxNodes === undefined
        ? undefined
        : Number.isFinite(definition.maxNodes)
          ? count(definition.maxNodes, 'node')
          : 'any size',
    ],
    ['Startup taints', definition?.startupTaints.map(formatTaint).join(', ')],
  ])
}

export function inspectArea(context: Context, area: Area): NodesInspection {
  const { scene, list } = context
  const { snapshot } = scene
  const { selection, nodes, pool, kind, title, target } = area
  const [node] = selection.kind === 'node' ? nodes : []
  const { meters, pods: placed } = fullnessOf(snapshot, nodes)
  const evicted = evictionsFrom(scene, nodes).length
  const pods = `${count(placed, 'pod')}${node ? '' : ` on ${count(nodes.length, 'node')}`}.`
  const inside = node
    ? list('Pods', podsOnNode(scene, node), (pod) => podEntry(pod))
    : list(
        'Nodes',
        nodes.toSorted((a, b) => compareNames(a.name, b.name)),
        (each) => nodeEntry(scene, each),
      )
  return {
    type: 'nodes',
    kind,
    title,
    summary: evicted > 0 ? `${pods} The plan evicts ${evicted.toLocaleString('en-US')} from here.` : pods,
    target,
    zone: area.zone,
    nodes: nodes.length,
    cordoned: nodes.length > 0 && nodes.every(({ unschedulable }) => unschedulable),
    meters,
    taints: list('Taints', heldTaints(snapshot, nodes, pool?.name), (held) => held()),
    definedBy: pool?.definition?.system,
    notes: [
      ...rejectionNotes(node?.rejections ?? pool?.definition?.rejections),
      ...definitionNotes(scene, area),
      ...notesOf('warning', node?.ready === false && 'This node is not Ready.'),
      ...notesOf(
        'info',
        nodes.some(({ assumed }) => assumed) &&
          'Some or all of this is assumed from a definition or a sketch, and was not read from a cluster.',
        nodes.length > 0 &&
          meters.length === 0 &&
          'The input does not say how much room there is, so resources are not checked.',
      ),
    ],
    facts: node
      ? factsOf([['Pool', node.pool], ['Zone', zoneOf(node)], ...Object.entries(node.labels)])
      : pool && poolFacts(pool),
    lists: [...workloadLists(context, area), inside],
    drift: node?.drift,
    source: node?.place ? { node: node.name } : pool?.definition?.place && { pool: pool.name },
  }
}
