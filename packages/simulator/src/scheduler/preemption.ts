import type { Pod } from '@taintplan/model'
import { amountOf } from '../cluster/demand.ts'
import type { NodeSet } from '../cluster/node-set.ts'
import type { Tally } from '../cluster/tally.ts'
import { byImportance, type Tenant } from '../cluster/tenants.ts'
import type { Attempt, Barrier } from './plugin.ts'
import { SAMPLE_SIZE, type Sampler } from './sample.ts'
import { neighbourBarriers, openNodes } from './schedule.ts'

/** In a cluster of more nodes than a sample, the scheduler too settles for the best of some. */
const NODES_COMPARED = 10

export interface Preemption {
  readonly node: number
  /** The most important first. */
  readonly victims: readonly Tenant[]
  readonly violations: number
}

/** The budgets that cover a pod, each with the disruptions that it still allows. */
export type BudgetsOf = (pod: Pod) => readonly { readonly allowed: number }[]

/** Those whose going, after that of the ones before them, would break a budget. */
function violatorsAmong(tenants: readonly Tenant[], budgetsOf: BudgetsOf): Tenant[] {
  const left = new Map<object, number>()
  const charge = (budget: { allowed: number }) => {
    const remaining = (left.get(budget) ?? budget.allowed) - 1
    left.set(budget, remaining)
    return remaining < 0
  }
  return tenants.filter(({ pod }) => budgetsOf(pod).filter(charge).length > 0)
}

const countsLesser = ({ pod }: Attempt, tally: Tally) => tally.lowestPriority < pod.priority
const NO_TALLIES: readonly Tally[] = []

/** Takes pods off one node and puts them back, without the cluster's noticing. */
class Trial {
  readonly #attempt: Attempt
  readonly #node: number
  /** The counts behind the pod's barriers, for each pod on the node that is in any. */
  readonly #tallies: Map<Tenant, readonly Tally[]> | undefined
  /** What the node has too little of. Of the rest it has enough whoever stays. */
  readonly #scarce: { readonly resource: string; spare: number }[] = []

  constructor(attempt: Attempt, node: number, tenants: readonly Tenant[], barriers: readonly Barrier[]) {
    this.#attempt = attempt
    this.#node = node
    const { cluster, pod } = attempt
    for (const { resource, amount } of pod.demand.needs) {
      const spare = cluster.room.free(resource, node) - amount
      if (spare < 0) this.#scarce.push({ resource, spare })
    }
    const watched = barriers.filter(({ tally }) => tally && countsLesser(attempt, tally) && tally.byNode.get(node) > 0)
    for (const tenant of watched.length > 0 ? tenants : []) {
      const tallies = cluster.talliesOf(tenant.pod).filter((each) => watched.some(({ tally }) => tally === each))
      if (tallies.length === 0) continue
      this.#tallies ??= new Map()
      this.#tallies.set(tenant, tallies)
    }
  }

  get movesNeighbours(): boolean {
    return this.#tallies !== undefined
  }

  /** Returns whether the pod matters as a neighbour too, and not only for its room. */
  move(tenant: Tenant, sign: number): boolean {
    for (const scarce of this.#scarce) scarce.spare -= sign * amountOf(tenant.demand, scarce.resource)
    const tallies = this.#tallies?.get(tenant) ?? NO_TALLIES
    for (const tally of tallies) tally.adjust(this.#node, sign)
    return tallies.length > 0
  }

  fits(checksNeighbours: boolean): boolean {
    for (const { spare } of this.#scarce) if (spare < 0) return false
    return !checksNeighbours || !neighbourBarriers(this.#attempt).some(({ nodes }) => nodes.has(this.#node))
  }
}

/** Takes every pod of lower priority off the node, and puts back as many as it can, the most important first. */
function preemptOn(
  attempt: Attempt,
  node: number,
  barriers: readonly Barrier[],
  budgetsOf: BudgetsOf,
): Preemption | undefined {
  const lesser = attempt.cluster.tenantsOf(node).filter(({ priority }) => priority < attempt.pod.priority)
  const trial = new Trial(attempt, node, lesser, barriers)
  if (lesser.length === 0 || (!trial.movesNeighbours && barriers.some(({ nodes }) => nodes.has(node)))) return undefined
  for (const tenant of lesser) trial.move(tenant, -1)
  if (!trial.fits(trial.movesNeighbours)) {
    for (const tenant of lesser) trial.move(tenant, 1)
    return undefined
  }
  const mustGo = (tenant: Tenant) => {
    if (trial.fits(trial.move(tenant, 1))) return false
    trial.move(tenant, -1)
    return true
  }
  const violators = violatorsAmong(lesser, budgetsOf)
  const violations = violators.filter(mustGo)
  const victims = violations.concat(lesser.filter((tenant) => !violators.includes(tenant) && mustGo(tenant)))
  for (const tenant of victims) trial.move(tenant, 1)
  return { node, victims: victims.sort(byImportance), violations: violations.length }
}

/** Lower is better, from left to right. */
function cost({ victims, violations }: Preemption): number[] {
  const [first] = victims
  const total = victims.reduce((sum, { priority }) => sum + priority + 2 ** 31, 0)
  return [violations, first?.priority ?? -Infinity, total, victims.length, -(first?.startedAt ?? 0)]
}

function isCheaper(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((value, i) => value !== b[i])
  return at >= 0 && (a[at] ?? 0) < (b[at] ?? 0)
}

export function mayPreempt({ pod, cluster }: Attempt): boolean {
  return pod.spec.preemptionPolicy !== 'Never' && pod.priority > cluster.lowestPriority
}

/** A barrier's nodes, less those where preempting could lift it because they hold one of the pods behind it. */
export function stillBarred(attempt: Attempt, { resolvable, tally, nodes }: Barrier): NodeSet {
  const mayLift = resolvable && tally && mayPreempt(attempt) && countsLesser(attempt, tally)
  return mayLift ? nodes.copy().drop(tally.occupied(attempt.cluster.table.layout.size)) : nodes
}

/** The open nodes that these barriers leave, or may leave once the pod has preempted. */
export function hopefulNodes(attempt: Attempt, barriers: readonly Barrier[]): NodeSet {
  return openNodes(attempt).without(barriers.map((barrier) => stillBarred(attempt, barrier)))
}

/** For a pod that fits nowhere: the node where evicting pods of lower priority costs least. */
export function choosePreemption(attempt: Attempt, sampler: Sampler, budgetsOf: BudgetsOf): Preemption | undefined {
  if (!mayPreempt(attempt)) return undefined
  const { pod, cluster } = attempt
  const barriers = neighbourBarriers(attempt)
  const nodes = hopefulNodes(attempt, barriers).without(cluster.roomFrom(pod.priority).lackingFor(pod.demand))
  const wanted = cluster.table.layout.count > SAMPLE_SIZE ? NODES_COMPARED : SAMPLE_SIZE
  let best: { preemption: Preemption; cost: number[] } | undefined
  let found = 0
  const goesOn = () => found < (best?.preemption.violations ? SAMPLE_SIZE : wanted)
  while (goesOn() && !nodes.isEmpty()) {
    for (const node of sampler.take(nodes, wanted)) {
      nodes.put(node, false)
      const preemption = preemptOn(attempt, node, barriers, budgetsOf)
      if (!preemption) continue
      found++
      const price = cost(preemption)
      if (!best || isCheaper(price, best.cost)) best = { preemption, cost: price }
    }
  }
  return best?.preemption
}
