import {
  count,
  formatDuration,
  formatTaint,
  groupBy,
  listSome,
  type Node,
  nodesByName,
  nodesByPool,
  own,
  type Taint,
  type Workload,
} from '@taintplan/model'
import { type Eviction, explainCounts, explainNode, REACH_STATES, reach, type Verdict } from '@taintplan/simulator'
import type { Area } from './areas.ts'
import { evictionsOf, isPlaced, nodeNamed, perScene, podsOf, type Scene } from './scene.ts'
import { perWorkload } from './touched.ts'

/** In the order in which a column sorts. */
export const CELL_STATES = [
  'evicted',
  'stuck',
  'runs',
  'could',
  'timed',
  'avoids',
  'unfit',
  'blocked',
  'excluded',
] as const
export type CellState = (typeof CELL_STATES)[number]

/** How one workload stands on some nodes. */
export interface Cell {
  readonly state: CellState
  readonly label: string
  readonly detail: string
  readonly pods: number
  /** Tolerating these would open the nearest of the shut nodes. */
  readonly blocking: readonly Taint[]
}

interface Standing {
  /** The best that any of the nodes gives. */
  readonly verdict: Verdict
  readonly nodes: readonly Node[]
  /** The node of each pod that is there. */
  readonly homes: readonly Node[]
  readonly evictions: readonly Eviction[]
}

export const EXCLUSIONS = {
  nodeName: 'pinned to another node',
  nodeSelector: 'by its node selector',
  nodeAffinity: 'by its node affinity',
  volume: 'its volume is elsewhere',
}

const names = (taints: readonly Taint[]) =>
  listSome(
    taints.map(({ key, value }) => formatTaint({ key, value })),
    2,
  )

export const takesPods = ({ state }: Verdict): boolean => state !== 'blocked' && state !== 'excluded'

export const compareVerdicts = (a: Verdict, b: Verdict): number =>
  REACH_STATES.indexOf(a.state) - REACH_STATES.indexOf(b.state) || a.blocking.length - b.blocking.length

function evictedWords(evictions: readonly Eviction[]): string {
  const seconds = evictions.reduce((soonest, { afterSeconds }) => Math.min(soonest, afterSeconds), Infinity)
  const spread = evictions.some(({ afterSeconds }) => afterSeconds > seconds)
  if (seconds === 0) return spread ? 'Evicted from 0 s' : 'Evicted at once'
  return `Evicted ${spread ? 'from' : 'in'} ${formatDuration(seconds)}`
}

function vacantCell({ verdict, nodes }: Standing, open: number): Cell {
  const cell = (state: CellState, label: string, detail: string) => ({ state, label, detail, pods: 0, blocking: [] })
  switch (verdict.state) {
    case 'excluded':
      return cell('excluded', 'Ruled out', EXCLUSIONS[verdict.excludedBy ?? 'nodeSelector'])
    case 'blocked':
      return { ...cell('blocked', 'Blocked', `by ${names(verdict.blocking)}`), blocking: verdict.blocking }
    case 'timed':
      return cell('timed', 'For a time', `evicted after ${formatDuration(verdict.eviction?.seconds ?? 0)}`)
    case 'avoided':
      return cell('avoids', 'Avoids', names(verdict.avoided))
    case 'open':
      if (open === 0) return cell('could', 'Could run', 'on a new node')
      return cell('could', 'Could run', open < nodes.length ? `on ${open} of ${count(nodes.length, 'node')}` : '')
  }
}

function cellOf(scene: Scene, workload: Workload, standing: Standing, open: number, blocked: number): Cell {
  const { nodes, homes, evictions } = standing
  const reached = reach(scene.declared, workload)
  const { controller } = workload
  const pods = homes.length
  const verdicts = homes.map((node) => reached.at(node))
  const barred = controller.type === 'Pod' ? [] : verdicts.filter(({ state }) => state === 'blocked')
  if (evictions.length > 0) {
    const node = nodeNamed(scene, evictions[0]?.node ?? '')
    const blocking = node ? reached.at(node).blocking : []
    const detail = `${count(evictions.length, 'pod')}${pods > 0 ? `, ${pods} here now` : ''}`
    return { state: 'evicted', label: evictedWords(evictions), detail, pods, blocking }
  }
  if (barred[0]) {
    const { blocking } = barred[0]
    const detail = `${count(barred.length, 'pod')}, by ${names(blocking)}`
    return { state: 'stuck', label: 'Cannot return', detail, pods, blocking }
  }
  if (pods === 0) return vacantCell(standing, open)
  if (controller.type === 'DaemonSet') {
    const shut = blocked > 0 && nodes.map((node) => reached.at(node)).find(({ state }) => state === 'blocked')
    if (!shut)
      return {
        state: 'runs',
        label: 'Covered',
        detail: `${pods} of ${count(nodes.length, 'node')}`,
        pods,
        blocking: [],
      }
    const label = `Blocked on ${blocked}/${nodes.length}`
    return { state: 'blocked', label, detail: `by ${names(shut.blocking)}`, pods, blocking: shut.blocking }
  }
  const timer = verdicts.find(({ eviction }) => eviction)?.eviction
  const avoided = standing.verdict.state === 'avoided' ? ', new ones avoid it' : ''
  const detail = `${count(pods, 'pod')}${timer ? `, for ${formatDuration(timer.seconds)}` : avoided}`
  return { state: 'runs', label: 'Runs here', detail, pods, blocking: [] }
}

export const homesOf = perWorkload(({ snapshot, before }, { id }) => {
  const [present, former] = [nodesByName(snapshot.nodes), nodesByName(before.nodes)]
  const homes: Node[] = []
  for (const pod of podsOf(snapshot, id)) {
    const home = isPlaced(pod) && (present.get(pod.nodeName) ?? former.get(pod.nodeName))
    if (home) homes.push(home)
  }
  return homes
})

const byPool = perWorkload((scene, workload) => ({
  homes: groupBy(homesOf(scene, workload), ({ pool }) => pool),
  evictions: groupBy(evictionsOf(scene, workload.id), ({ node }) => nodeNamed(scene, node)?.pool),
}))

/** `index` is the pool's position in the scene's Snapshot. */
export function cellInPool(scene: Scene, workload: Workload, index: number): Cell | undefined {
  const inPool = reach(scene.declared, workload).pools[index]
  if (!inPool) return undefined
  const { pool, verdict, nodes: counts } = inPool
  const { homes, evictions } = byPool(scene, workload)
  const nodes = nodesByPool(scene.snapshot.nodes).get(pool) ?? []
  const standing = { verdict, nodes, homes: homes.get(pool) ?? [], evictions: evictions.get(pool) ?? [] }
  return cellOf(scene, workload, standing, counts.open + counts.avoided + counts.timed, counts.blocked)
}

function cellOnNodes(scene: Scene, workload: Workload, nodes: readonly Node[]): Cell | undefined {
  const reached = reach(scene.declared, workload)
  const verdicts = nodes.map((node) => reached.at(node))
  const [verdict] = [...new Set(verdicts)].sort(compareVerdicts)
  if (!verdict) return undefined
  const within = new Set(nodes.map(({ name }) => name))
  const homes = homesOf(scene, workload).filter(({ name }) => within.has(name))
  const evictions = evictionsOf(scene, workload.id).filter(({ node }) => within.has(node))
  const blocked = verdicts.filter(({ state }) => state === 'blocked').length
  const open = verdicts.filter(takesPods).length
  return cellOf(scene, workload, { verdict, nodes, homes, evictions }, open, blocked)
}

const nextPodOf = perScene(({ snapshot }, { id }: Workload) => explainCounts(snapshot, id).nextPod)

export const isVacancy = ({ state }: Cell): boolean => state === 'could' || state === 'avoids' || state === 'timed'

const unfit = (cell: Cell): Cell => ({
  ...cell,
  state: 'unfit',
  label: 'Does not fit',
  detail: 'no taint is the cause',
})

/** A pool's cell, after asking every filter and not only those that hold whatever other pods do. */
export function checkedCellInPool(scene: Scene, workload: Workload, index: number): Cell | undefined {
  const cell = cellInPool(scene, workload, index)
  const inPool = reach(scene.declared, workload).pools[index]
  if (!cell || !inPool || !isVacancy(cell) || !nodesByPool(scene.snapshot.nodes).has(inPool.pool)) return cell
  const next = nextPodOf(scene, workload)
  if (!next || own(next.pools, inPool.pool)) return cell
  return next.growablePools?.includes(inPool.pool) ? { ...cell, detail: 'on a new node' } : unfit(cell)
}

/** On one of the scene's pools, or else on these nodes of it, with every filter asked. */
export function cellIn(
  scene: Scene,
  workload: Workload,
  { pool, nodes }: Pick<Area, 'pool' | 'nodes'>,
): Cell | undefined {
  const { snapshot } = scene
  if (pool) return checkedCellInPool(scene, workload, snapshot.pools.indexOf(pool))
  const cell = cellOnNodes(scene, workload, nodes)
  const fits = (node: Node) =>
    takesPods(reach(scene.declared, workload).at(node)) &&
    explainNode(snapshot, workload.id, node.name, { scored: false }).feasible
  return cell && isVacancy(cell) && !nodes.some(fits) ? unfit(cell) : cell
}
