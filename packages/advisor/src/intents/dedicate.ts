import {
  count,
  listSome,
  memoize,
  nodesByPool,
  podsByNode,
  type Snapshot,
  type Task,
  type Workload,
  workloadsById,
} from '@taintplan/model'
import { type Reach, reach, reachAt } from '@taintplan/simulator'
import type { IntentOf, SideEffect } from '../advice.ts'
import { type Mover, planMoves } from '../rollout/moves.ts'
import { describeHarm, newlyHarmed, note, resultOf } from '../side-effects.ts'
import { distinct, enters, terrainOf } from '../terrain.ts'
import { isOneShot, placedPods } from '../traits.ts'
import { type Design, withSelector, withTaintsAlone } from './dedicate-designs.ts'
import { type Dedication, dedicationOf, strays } from './dedication.ts'
import { type Answer, afterPlan, attempt, type Candidate, type Situation, type Trial } from './situation.ts'

const nodeNames = ({ nodes }: Snapshot, pool: string) =>
  new Set(
    nodesByPool(nodes)
      .get(pool)
      ?.map(({ name }) => name),
  )

/** Strangers' pods on the pool that, once evicted, would be made again and could not come back. */
function squatters(after: Snapshot, { pool, isStranger }: Dedication): Mover[] {
  const [nodes, classes] = [nodeNames(after, pool), terrainOf(after).inPool(pool)]
  const workloads = workloadsById(after.workloads)
  const residents = [...nodes]
    .flatMap((name) => podsByNode(after.pods).get(name) ?? [])
    .map(({ workloadId }) => workloadId)
  const positions = distinct(residents)
    .map((id) => workloads.positionOf(id))
    .filter((position) => isStranger[position])
  return positions
    .sort((a, b) => a - b)
    .flatMap((position) => {
      const workload = after.workloads[position] as Workload
      const pods = placedPods(after, workload).filter(({ nodeName }) => nodes.has(nodeName))
      if (pods.length === 0 || isOneShot(workload) || workload.controller.type === 'Gang') return []
      const present = reach(after, workload)
      return present.anywhere && !enters(present, classes)
        ? pods.map(({ nodeName }) => ({ workload: workload.id, node: nodeName }))
        : []
    })
}

function remarks({ outcome: { before, after } }: Trial, { pool, isStranger }: Dedication): SideEffect[] {
  const classes = terrainOf(after).inPool(pool)
  const strangersWhere = (test: (position: number) => boolean) =>
    after.workloads.filter((_, position) => isStranger[position] && test(position)).map(({ id }) => id)
  const getsIn = memoize((present: Reach) => enters(present, classes))
  const intruders = strangersWhere((position) => getsIn(reachAt(after, position)))
  const stranded = strangersWhere(
    (position) => !reachAt(after, position).anywhere && reachAt(before, position).anywhere,
  )
  return [
    ...(stranded.length > 0
      ? [
          note(
            `Leaves ${listSome(stranded)} with no node for a new pod. Add them to the chosen workloads, or change their selectors.`,
            stranded,
          ),
        ]
      : []),
    ...(intruders.length > 0
      ? [note(`${listSome(intruders)} can still enter the pool, by tolerating its taints.`, intruders)]
      : []),
  ]
}

function faultsOf(situation: Situation, dedication: Dedication, { outcome }: Trial): string[] {
  const misplaced = strays(outcome.after, dedication)
  return misplaced.length > 0 ? misplaced : newlyHarmed(situation.outcome, outcome).map(describeHarm)
}

/** The design as it is, and with the strangers' pods moved out. */
function* variantsOf(
  situation: Situation,
  dedication: Dedication,
  design: Design,
): Task<Required<Omit<Answer, 'already'>>> {
  const { title, prepare, repel, admit, fence } = design
  const { plan } = situation
  // With the pool shut first, the rollouts that the other pools' taints call for take the strangers out of it.
  const fencesFirst = repel.length > 0 && dedication.taint.effect === 'NoSchedule'
  const inOrder = repel.length > 0 ? [prepare, ...repel, admit, fence] : [[...prepare, ...admit], fence]
  const plain = yield* attempt(
    situation,
    afterPlan(plan, ...(fencesFirst ? [prepare, fence, ...repel, admit] : inOrder)),
  )
  const faults = faultsOf(situation, dedication, plain)
  const offer = (trial: Trial, name: string): Candidate => ({
    ...trial,
    title: name,
    warnings: remarks(trial, dedication),
  })
  const idle = inOrder.every((edits) => edits.length === 0)
  const candidates = faults.length === 0 && !idle ? [offer(plain, title)] : []

  // Where the chosen do not fit beside the strangers, the strangers go first.
  const fenced = faults.length === 0 ? plain : yield* attempt(situation, afterPlan(plan, prepare, fence))
  const movers = squatters(fenced.outcome.after, dedication)
  if (movers.length === 0) return { candidates, obstacles: faults }
  const region = { target: { pool: dedication.pool }, nodes: nodeNames(situation.state, dedication.pool) }
  const moves = planMoves(fenced.outcome.after, movers, [region])
  const moved = yield* attempt(
    situation,
    afterPlan(fenced.plan, ...moves, ...(fenced === plain ? [] : [...repel, admit])),
  )
  const left = distinct(squatters(moved.outcome.after, dedication).map(({ workload }) => workload))
  const movingFaults = [
    ...faultsOf(situation, dedication, moved),
    ...left.map(
      (id) =>
        moved.outcome.drainBlockers.find(({ workload }) => workload === id)?.message ??
        `${id} does not leave. ${resultOf(moved.outcome, id)?.rollout?.reason ?? ''}`,
    ),
  ]
  if (movingFaults.length > 0) {
    return {
      candidates,
      obstacles: faults.length > 0 ? faults : [`Moving the other pods out at once is not offered. ${movingFaults[0]}`],
    }
  }
  const moving = `${count(movers.length, 'pod')} of other workloads`
  return {
    candidates: [
      ...candidates,
      offer(moved, idle ? `Move ${moving} out of pool ${dedication.pool}` : `${title}, and move out ${moving}`),
    ],
    obstacles: [],
  }
}

export function* dedicate(situation: Situation, intent: IntentOf<'dedicate'>): Task<Answer> {
  const dedication = dedicationOf(situation, intent)
  const designs = [
    ...(intent.design === 'taints' ? [] : [withSelector(situation, dedication)]),
    ...(intent.design === 'selector' ? [] : [withTaintsAlone(situation, dedication, intent.design === 'taints')]),
  ]
  const editsOf = ({ title: _, ...edits }: Design) => JSON.stringify(edits)
  const different = new Map(
    designs.flatMap((each) => (typeof each === 'string' ? [] : [[editsOf(each), each] as const])).reverse(),
  )
  const candidates: Candidate[] = []
  const obstacles: string[] = []
  for (const design of [...different.values()].reverse()) {
    const variants = yield* variantsOf(situation, dedication, design)
    candidates.push(...variants.candidates)
    const aside = candidates.length > variants.candidates.length && variants.candidates.length === 0
    obstacles.push(...variants.obstacles.map((why) => (aside ? `Taints alone are not offered: ${why}` : why)))
  }
  const done = !dedication.isNew && candidates.length === 0 && strays(situation.state, dedication).length === 0
  return {
    candidates,
    obstacles: distinct([...obstacles, ...designs.filter((each) => typeof each === 'string')]),
    already: done ? `Pool ${dedication.pool} is dedicated to these workloads already.` : undefined,
  }
}
