import {
  compareText,
  count,
  type Edit,
  findWorkload,
  formatDuration,
  groupBy,
  listSome,
  memoize,
  nodesByPool,
  planOf,
  type Snapshot,
  type Task,
  zoneOf,
} from '@taintplan/model'
import { type Caveat, fatesUnder, type WorkloadOutcome } from '@taintplan/simulator'
import { whyPending } from './side-effects.ts'
import { distinct } from './terrain.ts'
import { isAgent } from './traits.ts'

/** Each loss is a simulation. Only a cluster whose nodes name no pools has more pools than this. */
const MOST_POOLS = 50

/** A workload that the loss takes down, or leaves short of pods for good. */
export interface Casualty {
  readonly workload: string
  /** Pods that serve before the loss, at the worst moment, and once all has settled. */
  readonly available: { readonly before: number; readonly lowest: number; readonly after: number }
  /** Set when it has no pod for a time, in seconds from the loss. No `untilSeconds`: it stays down. */
  readonly down?: { readonly atSeconds: number; readonly untilSeconds?: number }
  readonly message: string
}

export interface Loss {
  readonly type: 'zone' | 'pool'
  readonly name: string
  readonly nodes: number
  /** Add it to a plan to see the whole Outcome. */
  readonly edit: Edit
  /** The answer, in a sentence. */
  readonly sentence: string
  /** The worst first. DaemonSets and static pods, which belong to their node, are left out. */
  readonly casualties: readonly Casualty[]
}

export interface Resilience {
  /** Zones, then pools. */
  readonly losses: readonly Loss[]
  /** How many more there are, when only some were asked for. */
  readonly remaining?: number
  /** What could not be answered, such as zones where no node names one. */
  readonly notes: readonly string[]
  /** Of all these losses together. */
  readonly caveats: readonly Caveat[]
}

function casualtyOf(result: WorkloadOutcome): Casualty {
  const { id, before, after, lowestAvailable, down, lostReason, waitingForNode } = result
  const cause = waitingForNode
    ? `It waits for a new node in ${listSome(waitingForNode.pools)}.`
    : (lostReason ?? whyPending(result))
  const fate =
    down?.untilSeconds !== undefined
      ? `is down for ${formatDuration(down.untilSeconds - down.atSeconds)}, until its pods are replaced`
      : down
        ? 'goes down and stays down'
        : `is left with ${after.available} of ${count(before.available, 'pod')}`
  return {
    workload: id,
    available: { before: before.available, lowest: lowestAvailable, after: after.available },
    down,
    message: [`${id} ${fate}.`, after.available < before.available && cause].filter(Boolean).join(' '),
  }
}

/** Longer outages weigh more, and an endless one most. */
const gravity = ({ down }: Casualty) => (down ? (down.untilSeconds ?? Number.MAX_SAFE_INTEGER) : -1)

function describeLoss(casualties: readonly Casualty[]): string {
  const returning = casualties.flatMap(({ down }) => down?.untilSeconds ?? [])
  const short = casualties.filter(({ down }) => !down).length
  const gone = casualties.length - returning.length - short
  const longest = formatDuration(returning.reduce((most, each) => Math.max(most, each), 0))
  const parts = [
    gone > 0 && `${count(gone, 'workload stays', 'workloads stay')} down`,
    returning.length > 0 && `${count(returning.length, 'workload is', 'workloads are')} down for up to ${longest}`,
    short > 0 && `${count(short, 'workload is', 'workloads are')} left short of pods`,
  ]
  return listSome(parts.filter((part) => part !== false)) || 'nothing goes down, and every pod is replaced'
}

type Scenario = Pick<Loss, 'type' | 'name' | 'nodes' | 'edit'>

interface Assessment {
  readonly loss: Loss
  readonly caveats: readonly Caveat[]
}

function* assess(snapshot: Snapshot, scenario: Scenario): Task<Assessment> {
  const { workloads, caveats } = yield* fatesUnder(snapshot, planOf([scenario.edit]))
  const casualties = workloads
    .filter(({ affected, down, before, after }) => affected && (down || after.available < before.available))
    .filter(({ id }) => !isAgent(findWorkload(snapshot, id)))
    .map(casualtyOf)
    .sort((a, b) => gravity(b) - gravity(a) || compareText(a.workload, b.workload))
  const sentence = `If ${scenario.type} ${scenario.name} is lost, ${describeLoss(casualties)}.`
  return { loss: { ...scenario, casualties, sentence }, caveats }
}

const assessedIn = memoize((_: Snapshot): Assessment[] => [])

function merged(caveats: readonly Caveat[]): Caveat[] {
  return [...groupBy(caveats, ({ message }) => message).values()].flatMap((same) => {
    const workloads = distinct(same.flatMap((each) => each.workloads ?? [])).sort()
    return same.slice(0, 1).map((first) => (first.workloads ? { ...first, workloads } : first))
  })
}

/** For each zone and pool, or the first few: what goes down if all its nodes fail at once, and for how long. */
export function* resilience(snapshot: Snapshot, most = Infinity): Task<Resilience> {
  const zones = groupBy(snapshot.nodes, zoneOf)
  const pools = [...nodesByPool(snapshot.nodes)].sort(([, a], [, b]) => b.length - a.length)
  const scenarios = [
    ...[...zones.keys()]
      .filter((zone) => zone !== undefined)
      .sort()
      .map(
        (name): Scenario => ({
          type: 'zone',
          name,
          nodes: zones.get(name)?.length ?? 0,
          edit: { op: 'lose-zone', zone: name },
        }),
      ),
    ...pools
      .slice(0, MOST_POOLS)
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, { length: nodes }]): Scenario => ({ type: 'pool', name, nodes, edit: { op: 'fail', pool: name } })),
  ]
  const assessed = assessedIn(snapshot)
  for (const [at, scenario] of scenarios.slice(0, most).entries()) assessed[at] ??= yield* assess(snapshot, scenario)
  const shown = assessed.slice(0, most)
  const losses = shown.map(({ loss }) => loss)
  const unzoned = zones.get(undefined)?.length ?? 0
  const notes = [
    snapshot.nodes.length === 0 && 'The input has no nodes, so there is nothing to lose.',
    unzoned > 0 && `${count(unzoned, 'node has', 'nodes have')} no zone label, and so no part in the loss of a zone.`,
    pools.length > MOST_POOLS &&
      `Of ${count(pools.length, 'pool')}, the ${MOST_POOLS} largest are shown. For another, simulate a plan with the edit "fail".`,
  ]
  return {
    losses,
    remaining: scenarios.length - losses.length || undefined,
    notes: notes.filter((each) => each !== false),
    caveats: merged(shown.flatMap(({ caveats }) => caveats)),
  }
}
