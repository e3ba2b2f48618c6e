import {
  type AppliedStep,
  applyPlan,
  type Effect,
  formatTaint,
  InputError,
  LIMITS,
  type Plan,
  parseTaint,
  type Snapshot,
  type Task,
  type Workload,
} from '@taintplan/model'
import { lazy } from './cache.ts'
import { indexPods } from './cluster/pod-index.ts'
import { declaredIn, redeclared } from './engine/declarations.ts'
import { snapshotOf } from './engine/result.ts'
import { runSteps, runUntil, startWorkloads, unstarted } from './engine/run.ts'
import { World } from './engine/world.ts'
import type { Outcome, SimulateOptions } from './outcome.ts'
import { provenances } from './provenance.ts'
import { reportOn } from './report/report.ts'

function checkSize({ workloads, nodes }: Snapshot): void {
  const pods = workloads.reduce(
    (sum, { controller, replicas, deployed }) =>
      sum + (controller.type === 'DaemonSet' ? Number(!deployed) * nodes.length : replicas),
    0,
  )
  if (pods > LIMITS.pods) throw new InputError(`the workloads ask for ${pods} pods, past the limit of ${LIMITS.pods}`)
}

function asksForMore(before: Snapshot, { nodes, workloads }: Snapshot): boolean {
  const grows = ({ id, replicas }: Workload) => replicas > (declaredIn(before.workloads, id)?.replicas ?? -1)
  return nodes.length > before.nodes.length || redeclared(before.workloads, workloads).some(grows)
}

const baselines = new WeakMap<Snapshot, Snapshot>()

/**
 * The "before": workloads that are not deployed are given pods, and those are placed. Running pods stay as they are.
 */
export function* baseline(snapshot: Snapshot): Task<Snapshot> {
  const known = baselines.get(snapshot)
  if (known) return known
  const fresh = unstarted(snapshot, provenances.get(snapshot.pods)?.started)
  let result = snapshot
  if (fresh.length > 0) {
    checkSize(snapshot)
    const world = new World(snapshot, yield* indexPods(snapshot), false)
    yield* startWorkloads(world, fresh)
    yield* runUntil(world)
    result = baselines.get(snapshot) ?? snapshotOf(world)
  }
  baselines.set(snapshot, result).set(result, result)
  return result
}

export function* worldFor(before: Snapshot, steps: readonly AppliedStep[]): Task<World> {
  for (const { declared } of steps) if (asksForMore(before, declared)) checkSize(declared)
  return new World(before, yield* indexPods(before), true)
}

function* run(before: Snapshot, steps: readonly AppliedStep[], { at }: SimulateOptions): Task<Outcome> {
  const world = yield* worldFor(before, steps)
  yield* runSteps(world, steps, at)
  const report = yield* reportOn(world, steps, at)
  const after = lazy(() => (steps.length > 0 ? snapshotOf(world) : before))
  return Object.defineProperties(report, { before: { value: before }, after: { get: after } }) as Outcome
}

/** What a plan does. Takes the baseline itself. Throws `PlanError` for an edit that matches nothing. */
export function* simulate(snapshot: Snapshot, plan: Plan, options: SimulateOptions = {}): Task<Outcome> {
  const before = yield* baseline(snapshot)
  return yield* run(before, applyPlan(before, plan).steps, options)
}

/** One step, from `base` to the nodes, pools and workloads that `head` declares. Pods are those of `base`. */
export function* simulateChange(base: Snapshot, head: Snapshot, options: SimulateOptions = {}): Task<Outcome> {
  const before = yield* baseline(base)
  return yield* run(before, [{ edits: [], declared: { ...head, pods: before.pods } }], options)
}

/** The plan with the `taint` edit at `index` under each effect. */
export function underEachEffect(plan: Plan, index: number): Record<Effect, Plan> {
  const edit = plan.edits[index]
  if (edit?.op !== 'taint') throw new InputError(`edits[${index}] does not add a taint`)
  const under = (effect: Effect): Plan => {
    const taint = formatTaint({ ...parseTaint(edit.taint), effect })
    return taint === edit.taint ? plan : { ...plan, edits: plan.edits.with(index, { ...edit, taint }) }
  }
  return { NoSchedule: under('NoSchedule'), PreferNoSchedule: under('PreferNoSchedule'), NoExecute: under('NoExecute') }
}
