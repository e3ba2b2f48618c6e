import {
  type AppliedStep,
  descentOf,
  podsByWorkload,
  type Snapshot,
  type Task,
  type Workload,
  workloadsById,
} from '@taintplan/model'
import { memoizeOn } from '../cache.ts'
import { changedPositions, unedited } from '../engine/declarations.ts'
import type { Life } from '../engine/life.ts'
import type { World } from '../engine/world.ts'
import type { OutcomeReport, WorkloadOutcome } from '../outcome.ts'
import { accessChanges } from './access-changes.ts'
import { outcomeCaveats } from './caveats.ts'
import { judgeCertainty } from './certainty.ts'
import { countPods, podsOnFailedNodes, withCertainty } from './counts.ts'
import { listDeletions } from './deletions.ts'
import { podsAwaitingNodes } from './waiting.ts'
import { outcomeOf } from './workload-outcome.ts'

const WORKLOADS_BETWEEN_YIELDS = 50

function untouched(id: string, before: WorkloadOutcome['before']): WorkloadOutcome {
  return {
    id,
    before,
    after: withCertainty(before, true),
    affected: false,
    evicted: 0,
    leftPending: 0,
    lost: 0,
    onFailedNodes: 0,
    lowestAvailable: before.available,
    availability: [],
    landings: [],
  }
}

/**
 * What is said of a workload that nothing happens to. Every what-if on one baseline shares these, and adds what is
 * missing.
 */
const untouchedIn: (base: Pick<Snapshot, 'workloads' | 'pods'>) => (WorkloadOutcome | undefined)[] = memoizeOn(
  ({ workloads, pods }) => [unedited(workloads), pods],
  ({ workloads, pods }) => {
    const descent = descentOf(pods)
    if (!descent) return new Array(workloads.length).fill(undefined)
    const outcomes = untouchedIn({ workloads, pods: descent.parent }).slice()
    for (const id of descent.changed.keys()) {
      const position = workloadsById(workloads).positionOf(id)
      if (position >= 0) outcomes[position] = undefined
    }
    return outcomes
  },
)

function* untouchedOutcomes(base: Snapshot): Task<readonly WorkloadOutcome[]> {
  const outcomes = untouchedIn(base)
  const pods = podsByWorkload(base.pods)
  for (let at = outcomes.indexOf(undefined), made = 1; at >= 0; at = outcomes.indexOf(undefined, at), made++) {
    const workload = base.workloads[at] as Workload
    outcomes[at] = untouched(workload.id, countPods(workload, pods.get(workload.id) ?? []))
    if (made % WORKLOADS_BETWEEN_YIELDS === 0) yield
  }
  return outcomes as WorkloadOutcome[]
}

/** In the order of the workloads as last declared, as if nothing happened to any. */
function* restingOutcomes({ base, snapshot }: World): Task<WorkloadOutcome[]> {
  const known = yield* untouchedOutcomes(base)
  const outcomes = known.slice(0, snapshot.workloads.length)
  for (const position of changedPositions([base.workloads, snapshot.workloads])) {
    const workload = snapshot.workloads[position]
    if (!workload) continue
    const earlier = known[workloadsById(base.workloads).positionOf(workload.id)]
    outcomes[position] = earlier ?? untouched(workload.id, countPods(workload, []))
  }
  return outcomes
}

/** For each workload that has a keeper. */
export function* describeKept(
  world: World,
  waitsFor: ReadonlyMap<Life, string>,
  isCertain: (id: string) => boolean,
): Task<WorkloadOutcome[]> {
  const stuck = podsOnFailedNodes(world)
  const outcomes: WorkloadOutcome[] = []
  for (const [id, keeper] of world.keepers) {
    if (outcomes.push(outcomeOf(keeper, isCertain(id), waitsFor, stuck.get(id) ?? 0)) % WORKLOADS_BETWEEN_YIELDS === 0)
      yield
  }
  return outcomes
}

function* describeWorkloads(
  world: World,
  horizon: number,
  waitsFor: ReadonlyMap<Life, string>,
): Task<WorkloadOutcome[]> {
  const changes = yield* accessChanges(world)
  const doubtful = yield* judgeCertainty(world, horizon, waitsFor)
  const outcomes = yield* restingOutcomes(world)
  const positionOf = (id: string) => workloadsById(world.snapshot.workloads).positionOf(id)
  for (const outcome of yield* describeKept(world, waitsFor, (id) => !doubtful.has(id))) {
    const position = positionOf(outcome.id)
    outcomes[position < 0 ? outcomes.length : position] = outcome
  }
  for (const id of doubtful) {
    const outcome = world.keepers.has(id) ? undefined : outcomes[positionOf(id)]
    if (outcome) outcomes[positionOf(id)] = { ...outcome, after: withCertainty(outcome.after, false) }
  }
  let amended = 0
  for (const [position, change] of changes) {
    outcomes[position] = Object.assign({}, outcomes[position], change, { affected: true })
    if (++amended % WORKLOADS_BETWEEN_YIELDS === 0) yield
  }
  return outcomes
}

export function* reportOn(world: World, steps: readonly AppliedStep[], at = Infinity): Task<OutcomeReport> {
  const horizon = (world.steps.at(-1)?.startSeconds ?? 0) + at
  const waitsFor = yield* podsAwaitingNodes(world)
  const caveats = yield* outcomeCaveats(world, steps, waitsFor)
  yield
  const workloads = yield* describeWorkloads(world, horizon, waitsFor)
  return {
    steps: world.steps,
    ...(yield* listDeletions(world, waitsFor)),
    workloads,
    budgets: [...world.drains.outcomes.values()],
    drainBlockers: world.drains.blockers,
    moves: world.moves,
    caveats,
  }
}
