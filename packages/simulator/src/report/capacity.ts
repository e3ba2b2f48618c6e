import { remember } from '@taintplan/model'
import type { Cluster } from '../cluster/cluster.ts'
import type { Demand } from '../cluster/demand.ts'
import { countBits, type NodeSet } from '../cluster/node-set.ts'
import type { Topology } from '../cluster/topology.ts'

/**
 * How hard it is for rival pods to crowd one pod out of some nodes. To shut a node they must take more than its
 * slack in some resource, which costs them that share of their whole demand for it. They have 1 to spend for each.
 */
class Shelter {
  /** Nodes that all the rivals together could not fill. */
  #safe = 0
  #totalCost = 0
  #highestCost = 0
  #resources = 0

  add(cost: number, scarce: number): void {
    if (cost === Infinity) this.#safe++
    else {
      this.#totalCost += cost
      this.#highestCost = Math.max(this.#highestCost, cost)
      this.#resources |= scarce
    }
  }

  /** Whether some node keeps room for the pod, even if the best few are barred to it for other reasons. */
  holds(barred: number): boolean {
    if (this.#safe > barred) return true
    const budget = countBits(this.#resources)
    return this.#totalCost - (barred - this.#safe) * this.#highestCost > budget + 1e-9
  }
}

interface Survey {
  /** By domain. */
  readonly shelters: Shelter[]
  /** How many of them hold, by the number of nodes barred. */
  readonly counts: Map<number, number>
}

/** What a pod needs of one resource, and how much of it the other pods may take. */
interface Ask {
  readonly resource: string
  readonly amount: number
  readonly rivals: number
}

type Asks = readonly Ask[]
type Rounding = (amount: number) => number

const exactly: Rounding = (amount) => amount
const down: Rounding = (amount) => 2 ** Math.floor(Math.log2(amount))
const up: Rounding = (amount) => 2 ** Math.ceil(Math.log2(amount))

/** Weighs the room that a cluster has against the demand of every pod that may need a node. */
export class Capacity {
  readonly #cluster: Cluster
  readonly #totalOf: (resource: string) => number
  readonly #surveys = new Map<NodeSet, { members: number[]; byAsks: Map<Asks, Map<Topology | undefined, Survey>> }>()
  readonly #cases = new Map<Demand, { harder: Asks; easier: Asks; exact: Asks }>()
  readonly #sharedAsks = new Map<string, Asks>()

  constructor(cluster: Cluster, totalOf: (resource: string) => number) {
    this.#cluster = cluster
    this.#totalOf = totalOf
  }

  /** Whether this many domains keep room for the pod among these nodes. Without a topology, they are all one. */
  holdsIn(domains: number, nodes: NodeSet, demand: Demand, barred: number, topology?: Topology): boolean {
    const holds = (asks: Asks) => this.#domainsHolding(nodes, asks, barred, topology) >= domains
    const { harder, easier, exact } = this.#casesOf(demand)
    // A harder and an easier case usually settle it, and pods of about one size share the surveys for those.
    return holds(harder) || (holds(easier) && holds(exact))
  }

  #casesOf(demand: Demand) {
    return remember(this.#cases, demand, () => ({
      harder: this.#asks(demand, up, down),
      easier: this.#asks(demand, down, up),
      exact: this.#asks(demand, exactly, exactly),
    }))
  }

  /** `share` rounds the pod's own part of the total, which is no rival's. */
  #asks({ needs }: Demand, round: Rounding, share: Rounding): Asks {
    const asks = needs.map(({ resource, amount }) => ({
      resource,
      amount: round(amount),
      rivals: Math.max(0, this.#totalOf(resource) - share(amount)),
    }))
    return remember(this.#sharedAsks, JSON.stringify(asks), () => asks)
  }

  #domainsHolding(nodes: NodeSet, asks: Asks, barred: number, topology?: Topology): number {
    const { members, byAsks } = remember(this.#surveys, nodes, () => ({ members: nodes.list(), byAsks: new Map() }))
    const byTopology = remember(byAsks, asks, () => new Map<Topology | undefined, Survey>())
    const { shelters, counts } = remember(byTopology, topology, () => ({
      shelters: this.#survey(members, asks, topology),
      counts: new Map<number, number>(),
    }))
    return remember(counts, barred, () => shelters.filter((shelter) => shelter.holds(barred)).length)
  }

  holdsOn(node: number, demand: Demand, barred: number): boolean {
    return this.#survey([node], this.#casesOf(demand).exact).some((shelter) => shelter.holds(barred))
  }

  #survey(nodes: readonly number[], asks: Asks, topology?: Topology): Shelter[] {
    const { room, table } = this.#cluster
    const weights = { costs: new Float64Array(nodes.length).fill(Infinity), scarce: new Int32Array(nodes.length) }
    asks.forEach((ask, i) => {
      weigh(nodes, table.layout.capacity(ask.resource), room.used(ask.resource), ask, 1 << i, weights)
    })
    return gather(nodes, weights, table.layout.unknownRoom, topology)
  }
}

/** For each node: the least that shutting it costs the rivals, and a bit for each resource in which they could. */
interface Weights {
  readonly costs: Float64Array
  readonly scarce: Int32Array
}

function weigh(
  nodes: readonly number[],
  capacity: Float64Array,
  used: Float64Array,
  { amount, rivals }: Ask,
  bit: number,
  { costs, scarce }: Weights,
): void {
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i] ?? 0
    const slack = (capacity[node] ?? 0) - (used[node] ?? 0) - amount
    if (slack >= rivals) continue
    costs[i] = Math.min(costs[i] ?? 0, slack < 0 ? 0 : (slack + 1) / rivals)
    scarce[i] = (scarce[i] ?? 0) | bit
  }
}

function gather(
  nodes: readonly number[],
  { costs, scarce }: Weights,
  unknown: NodeSet,
  topology?: Topology,
): Shelter[] {
  const shelters: Shelter[] = []
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i] ?? 0
    const domain = topology ? (topology.domainOf[node] ?? -1) : 0
    if (costs[i] === 0 || domain < 0 || unknown.has(node)) continue
    shelters[domain] ??= new Shelter()
    shelters[domain].add(costs[i] ?? 0, scarce[i] ?? 0)
  }
  return shelters
}
