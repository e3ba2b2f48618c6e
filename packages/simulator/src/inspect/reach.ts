import {
  CORDON_TAINT,
  evictionDelay,
  isHard,
  isTolerated,
  memoize,
  type Node,
  nodesByPool,
  type Pod,
  remember,
  type Snapshot,
  sameTaintSlot,
  type Taint,
  type Workload,
} from '@taintplan/model'
import { lazy } from '../cache.ts'
import { type NodeSet, Part } from '../cluster/node-set.ts'
import { NodeTable, tableOf } from '../cluster/node-table.ts'
import {
  type NodeClass,
  type PoolReach,
  REACH_STATES,
  type Reach,
  type ReachState,
  type Verdict,
} from '../explanation.ts'
import { type Access, accessOf, type Constraints } from '../scheduler/access.ts'
import { exclusionFrom, type NextNode, nextNodesOf } from '../scheduler/growth.ts'
import { sharedConstraints } from '../shared-constraints.ts'
import { classifierOf } from './node-classes.ts'

function judge({ spec, nodeName }: Constraints, taints: readonly Taint[], excludedBy: Verdict['excludedBy']): Verdict {
  const tolerated = taints.filter((taint) => isTolerated(taint, spec.tolerations))
  const others = taints.filter((taint) => !tolerated.includes(taint))
  const scheduled = nodeName === undefined
  const blocking = others.filter((taint) => (scheduled ? isHard(taint) : taint.effect === 'NoExecute'))
  const avoided = others.filter((taint) => scheduled && !isHard(taint))
  const lists = { blocking, avoided, tolerated }
  if (excludedBy) return { state: 'excluded', ...lists, excludedBy }
  if (blocking.length > 0) return { state: 'blocked', ...lists }
  const eviction = evictionDelay(taints, spec.tolerations)
  if (eviction) return { state: 'timed', ...lists, eviction }
  return { state: avoided.length > 0 ? 'avoided' : 'open', ...lists }
}

function exclusionAt(access: Access, node: number): Verdict['excludedBy'] {
  if (access.wanted.has(node)) return undefined
  if (!access.named.has(node)) return 'nodeName'
  if (!access.bySelector.has(node)) return 'nodeSelector'
  return access.selected.has(node) ? 'volume' : 'nodeAffinity'
}

const withCordon = memoize((taints: readonly Taint[]) =>
  taints.some((taint) => sameTaintSlot(taint, CORDON_TAINT)) ? taints : [...taints, CORDON_TAINT],
)

function setsByState(
  { layout }: NodeTable,
  { wanted, open, taints }: Access,
  scheduled: boolean,
): Record<ReachState, NodeSet> {
  const timed = taints.timed.reduce((set, { nodes }) => set.join(nodes), layout.none.copy()).keep(open)
  const lasting = open.copy().drop(timed)
  const avoided = (scheduled ? taints.avoided : [])
    .reduce((set, nodes) => set.join(nodes), layout.none.copy())
    .keep(lasting)
  return {
    open: lasting.drop(avoided),
    avoided,
    timed,
    blocked: wanted.copy().drop(open),
    excluded: layout.all.copy().drop(wanted),
  }
}

function countByState(count: (state: ReachState) => number): Record<ReachState, number> {
  return {
    open: count('open'),
    avoided: count('avoided'),
    timed: count('timed'),
    blocked: count('blocked'),
    excluded: count('excluded'),
  }
}

const rank = ({ state }: Verdict) => REACH_STATES.indexOf(state)
const takesPods = ({ state }: Verdict) => state !== 'blocked' && state !== 'excluded'
const NO_NODE: Verdict = { state: 'excluded', blocking: [], avoided: [], tolerated: [] }

const partsOf = memoize((_table: NodeTable) => new WeakMap<readonly Node[], Part>())

class StaticReach implements Reach {
  readonly nodes: Record<ReachState, number>
  readonly anywhere: boolean
  readonly #snapshot: Pick<Snapshot, 'nodes' | 'pools'>
  readonly #classes: () => readonly NodeClass[]
  readonly #nextNodes: ReadonlyMap<string, NextNode>
  readonly #constraints: Constraints
  readonly #table: NodeTable
  readonly #access: Access
  readonly #sets: Record<ReachState, NodeSet>
  readonly #verdicts = new Map<Verdict['excludedBy'], Map<readonly Taint[], Verdict>>()

  constructor(snapshot: Snapshot, constraints: Constraints) {
    this.#snapshot = { nodes: snapshot.nodes, pools: snapshot.pools }
    this.#classes = classifierOf(snapshot)
    this.#nextNodes = nextNodesOf(snapshot)
    this.#constraints = constraints
    this.#table = tableOf(snapshot.nodes)
    this.#access = accessOf(this.#table, constraints)
    this.#sets = setsByState(this.#table, this.#access, constraints.nodeName === undefined)
    this.nodes = countByState((state) => this.#sets[state].count())
    this.anywhere =
      !this.#access.open.isEmpty() ||
      [...this.#nextNodes.values()].some((next) => next.headroom > 0 && takesPods(this.#atNext(next)))
  }

  #judge(taints: readonly Taint[], excludedBy: Verdict['excludedBy']): Verdict {
    const byTaints = remember(this.#verdicts, excludedBy, () => new Map<readonly Taint[], Verdict>())
    return remember(byTaints, taints, () => judge(this.#constraints, taints, excludedBy))
  }

  at(node: Node): Verdict {
    const position = this.#table.layout.position(node.name)
    const known = this.#table.slots[position]?.labels === node.labels
    const excludedBy = known
      ? exclusionAt(this.#access, position)
      : exclusionAt(accessOf(new NodeTable([node]), this.#constraints), 0)
    return this.#judge(node.unschedulable ? withCordon(node.taints) : node.taints, excludedBy)
  }

  #atNext(next: NextNode): Verdict {
    return this.#judge(next.definition.taints, exclusionFrom(next, this.#constraints))
  }

  /** The best verdict among some nodes, and how many are in each state. */
  #among(nodes: readonly Node[]): { best?: Verdict; counts: Record<ReachState, number> } {
    const { layout } = this.#table
    const part = remember(partsOf(this.#table), nodes, () => new Part(nodes.map(({ name }) => layout.position(name))))
    const counts = countByState((state) => (this.nodes[state] > 0 ? this.#sets[state].countIn(part) : 0))
    const state = REACH_STATES.find((each) => counts[each] > 0)
    const best = state && nodes.find(({ name }) => this.#sets[state].has(layout.position(name)))
    return { best: best && this.at(best), counts }
  }

  readonly #byClass = lazy(() =>
    this.#classes().map(({ pool, nodes }) => {
      const next = nodes.length === 0 ? this.#nextNodes.get(pool) : undefined
      return next ? this.#atNext(next) : (this.#among(nodes).best ?? NO_NODE)
    }),
  )

  readonly #byPool = lazy(() =>
    this.#snapshot.pools.map(({ name }): PoolReach => {
      const { best, counts } = this.#among(nodesByPool(this.#snapshot.nodes).get(name) ?? [])
      const next = this.#nextNodes.get(name)
      const nextNode = next && this.#atNext(next)
      const growable = (next?.headroom ?? 0) > 0
      const growsBetter = nextNode && (!best || (growable && rank(nextNode) < rank(best)))
      return { pool: name, verdict: growsBetter ? nextNode : (best ?? NO_NODE), nodes: counts, nextNode, growable }
    }),
  )

  get classes(): readonly Verdict[] {
    return this.#byClass()
  }

  get pools(): readonly PoolReach[] {
    return this.#byPool()
  }
}

const reachesAmong = memoize((_classifier: object) => new WeakMap<Constraints, Reach>())

const reachesIn = memoize((snapshot: Snapshot) => {
  const reaches = reachesAmong(classifierOf(snapshot))
  const under = (constraints: Constraints) =>
    reaches.get(constraints) ?? remember(reaches, constraints, () => new StaticReach(snapshot, constraints))
  return { under, constraints: sharedConstraints(snapshot) }
})

/** Where a workload's pods may go. It need not be the Snapshot's own: pass an edited one to try a toleration. */
export function reach(snapshot: Snapshot, workload: Workload): Reach {
  const { under, constraints } = reachesIn(snapshot)
  return under(constraints.ofWorkload(workload))
}

/** That of `snapshot.workloads[position]`, for a pass over all of them. */
export function reachAt(snapshot: Snapshot, position: number): Reach {
  const { under, constraints } = reachesIn(snapshot)
  return under(constraints.at(position))
}

/** For the replacement of one running pod: the workload's present template, with that pod's volumes. */
export function reachOfPod(snapshot: Snapshot, workload: Workload, pod: Pod): Reach {
  if (workload.controller.type !== 'StatefulSet' || pod.claims.length === 0) return reach(snapshot, workload)
  const { under, constraints } = reachesIn(snapshot)
  return under(constraints.ofPod(workload, pod))
}
