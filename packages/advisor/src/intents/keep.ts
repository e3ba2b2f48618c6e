import {
  applyPlan,
  count,
  type Edit,
  findWorkload,
  formatTaint,
  isHard,
  nodesByName,
  parseTaint,
  planOf,
  planSteps,
  type Taint,
  type Task,
  tolerates,
  type Workload,
} from '@taintplan/model'
import { type Outcome, reach } from '@taintplan/simulator'
import type { IntentOf } from '../advice.ts'
import { tolerateTaints } from '../edits.ts'
import { describeHarm, newlyHarmed, note, resultOf } from '../side-effects.ts'
import { distinctTaints, nameTaints, verdictOn } from '../terrain.ts'
import { carriedTolerations, chosenWorkloads, isDaemon, isStartedJob, placedPods } from '../traits.ts'
import { type Answer, attempt, beforeTaints, type Situation } from './situation.ts'

function plannedTaints({ plan, terrain }: Situation): Taint[] {
  const taints = plan.edits.flatMap((edit) => (edit.op === 'taint' && !edit.disabled ? [parseTaint(edit.taint)] : []))
  return distinctTaints(taints.filter((taint) => isHard(taint) && terrain.isStanding(taint)))
}

function evictedByTaints({ evictions }: Outcome): Set<string> {
  const planned = evictions.filter(({ cause, alreadyDue }) => !alreadyDue && (cause === 'taint' || cause === 'daemon'))
  return new Set(planned.map(({ workload }) => workload))
}

/** Finds the planned taints that are on nodes where a workload runs, or that it could use but for them. */
function obstructions({ state, terrain, outcome }: Situation, planned: readonly Taint[]) {
  const texts = new Set(planned.map(formatTaint))
  const isPlanned = (taint: Taint) => texts.has(formatTaint(taint))
  const known = terrain.taints.filter(({ taint }) => isPlanned(taint))
  const nodes = nodesByName(state.nodes)
  return (workload: Workload): Taint[] => {
    const present = reach(state, workload)
    const usable = known.filter(({ classes }) =>
      classes.some(
        (each) =>
          verdictOn(present, each).state !== 'excluded' && terrain.barriers(verdictOn(present, each)).every(isPlanned),
      ),
    )
    const underfoot = placedPods(outcome.before, workload).flatMap(({ nodeName }) => nodes.get(nodeName)?.taints ?? [])
    return distinctTaints([...usable.map(({ taint }) => taint), ...underfoot.filter(isPlanned)])
  }
}

function threatened({ state, outcome }: Situation, intent: IntentOf<'keep'>): Workload[] {
  const evicted = evictedByTaints(outcome)
  const suffers = (workload: Workload) => {
    const result = resultOf(outcome, workload.id)
    return evicted.has(workload.id) || result?.cannotReturn || result?.leftPending || !reach(state, workload).anywhere
  }
  const chosen = chosenWorkloads(state, intent).filter((workload) => !isDaemon(workload) && suffers(workload))
  return [...state.workloads.filter(isDaemon), ...chosen]
}

export function* keep(situation: Situation, intent: IntentOf<'keep'>): Task<Answer> {
  const { snapshot, plan, terrain } = situation
  const exposed = threatened(situation, intent)
  const workloads = exposed.filter((workload) => !isStartedJob(workload))
  const jobs = exposed
    .filter(isStartedJob)
    .map(({ id }) => `${id} is a running Job, whose template cannot change. Let it finish first.`)
  const planned = plannedTaints(situation)
  if (planned.length === 0)
    return { obstacles: ['The plan adds no NoSchedule or NoExecute taint. Add the taint first.'] }
  const steps = planSteps(plan)
  const first = steps.findIndex((step) => step.some(({ edit }) => edit.op === 'taint'))
  const { declared: early } = applyPlan(
    snapshot,
    planOf(
      steps
        .slice(0, first)
        .flat()
        .map(({ edit }) => edit),
    ),
  )
  const inTheWay = obstructions(situation, planned)
  const needs = new Map(
    workloads.map((workload) => [
      workload.id,
      terrain.unmet(inTheWay(workload), carriedTolerations(early, findWorkload(early, workload.id))),
    ]),
  )
  const needy = workloads.filter(({ id }) => needs.get(id)?.length)
  if (needy.length === 0 && jobs.length > 0) return { obstacles: jobs }
  if (needy.length === 0)
    return { already: `The agents and the chosen workloads need no toleration for ${nameTaints(planned)}.` }

  // The plan's own tolerations of these taints come too late, or for too short a time.
  const isSuperseded = (edit: Edit) =>
    edit.op === 'tolerate' &&
    edit.toleration.key !== undefined &&
    (needs.get(edit.workload) ?? []).some(
      (taint) => tolerates(edit.toleration, taint) && edit.toleration.effect === taint.effect,
    )
  const superseded = new Set(
    steps
      .slice(first)
      .flat()
      .map(({ edit }) => edit)
      .filter(isSuperseded),
  )
  const added = needy.flatMap((workload) => tolerateTaints(workload, needs.get(workload.id) ?? []))
  const trial = yield* attempt(
    situation,
    beforeTaints({ ...plan, edits: plan.edits.filter((edit) => !superseded.has(edit)) }, added),
  )

  const stillEvicted = evictedByTaints(trial.outcome)
  const failed = needy.filter(({ id }) => stillEvicted.has(id))
  const obstacles = [
    ...jobs,
    ...failed.map(({ id }) =>
      `${id} is evicted all the same, as its running pods keep their old tolerations. ${resultOf(trial.outcome, id)?.rollout?.reason ?? ''}`.trim(),
    ),
    ...newlyHarmed(situation.outcome, trial.outcome).map(describeHarm),
  ]
  if (failed.length === needy.length) return { obstacles }
  const notes =
    superseded.size > 0
      ? [note(`Replaces ${count(superseded.size, 'toleration')} of the plan that came too late or ran out.`)]
      : []
  const who = needy.length === 1 ? needy[0]?.id : count(needy.length, 'workload')
  return {
    candidates: [{ ...trial, notes, title: `Let ${who} tolerate ${nameTaints([...needs.values()].flat())} first` }],
    obstacles,
  }
}
