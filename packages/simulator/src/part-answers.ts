import { applyPlan, type Plan, type Snapshot, type Task } from '@taintplan/model'
import { runSteps } from './engine/run.ts'
import type { Caveat, Eviction, WorkloadOutcome } from './outcome.ts'
import { outcomeCaveats } from './report/caveats.ts'
import { listDeletions } from './report/deletions.ts'
import { describeKept } from './report/report.ts'
import { podsAwaitingNodes } from './report/waiting.ts'
import { baseline, worldFor } from './simulate.ts'

// For work that runs many simulations, and needs only a part of each Outcome.

function* prepare(snapshot: Snapshot, plan: Plan) {
  const before = yield* baseline(snapshot)
  const { steps } = applyPlan(before, plan)
  return { steps, world: yield* worldFor(before, steps) }
}

/** Whom a plan's taints would evict if no new pod were placed. */
export function* evictionsUnder(snapshot: Snapshot, plan: Plan): Task<readonly Eviction[]> {
  const { steps, world } = yield* prepare(snapshot, plan)
  world.queue.isPaused = true
  yield* runSteps(world, steps)
  return (yield* listDeletions(world, new Map())).evictions
}

/**
 * The workloads whose pods a plan may touch, in no order. None is judged to be certain, or to have gained or lost
 * nodes.
 */
export function* fatesUnder(snapshot: Snapshot, plan: Plan): Task<{ workloads: WorkloadOutcome[]; caveats: Caveat[] }> {
  const { steps, world } = yield* prepare(snapshot, plan)
  yield* runSteps(world, steps)
  const waitsFor = yield* podsAwaitingNodes(world)
  const caveats = yield* outcomeCaveats(world, steps, waitsFor)
  return { caveats, workloads: yield* describeKept(world, waitsFor, () => false) }
}
