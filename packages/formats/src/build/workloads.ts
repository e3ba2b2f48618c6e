import { compareText, InputError, LIMITS, memoize, type Problem, type Workload } from '@taintplan/model'
import type { Context } from '../adapter.ts'
import type { Fault } from '../fields/field.ts'
import type { Interner } from '../fields/interner.ts'
import { sameData } from '../fields/same-data.ts'
import { withQueueTolerations } from '../workloads/kueue.ts'
import type { Draft } from './entry.ts'

import { linkWorkloads } from './links.ts'
import { definedTwice } from './object-store.ts'
import type { PodStore } from './pod-store.ts'
import type { RollUp } from './roll-up.ts'

interface Circumstances {
  readonly interner: Interner
  readonly find: Context['find']
  readonly applies: (fault: Fault) => boolean
  /**
   * The input is a dump with pods. One without shows only that a workload was once applied, so its pods are still to be
   * placed.
   */
  readonly dumpsPods: boolean
}

/** Of two drafts with one id, such as a streamlet that two files configure, the later that sets tolerations. */
const distinct = memoize((drafts: readonly Draft[]) => {
  const byId = new Map<string, Draft>()
  const warnings: Problem[] = []
  const origin = ({ workload }: Draft) => workload.place?.origin ?? ({ type: 'cluster' } as const)

  for (const draft of drafts) {
    const { id } = draft.workload
    const earlier = byId.get(id)
    const [used, unused] = earlier?.setsTolerations && !draft.setsTolerations ? [earlier, draft] : [draft, earlier]
    if (unused) warnings.push(definedTwice(id, origin(unused), origin(used)))
    byId.set(id, used)
  }
  return { drafts: byId, warnings }
})

/** An operator's status is not read, so its pods show how many there are to be, and whether a run is over. */
function asItsPodsShow({ workload, omitsReplicas }: Draft, pods: number | undefined): Partial<Workload> {
  const { controller, place } = workload
  if (place && !place.object.apiVersion.includes('.')) return {}
  if (controller.type === 'DaemonSet' || controller.type === 'CronJob') return {}
  const over = controller.type === 'Job' && pods === undefined && !controller.suspended
  return {
    ...(omitsReplicas && { replicas: pods ?? 0 }),
    ...(over && { controller: { ...controller, finished: true } }),
  }
}

function withPods(draft: Draft, pods: number | undefined, { applies, dumpsPods }: Circumstances): Workload {
  const { workload, faults } = draft
  const deployed = pods !== undefined || (workload.deployed && (draft.live || dumpsPods))
  const rejections = faults.filter(applies)
  const changes = {
    ...(deployed !== workload.deployed && { deployed }),
    ...(rejections.length > 0 && { rejections }),
    ...(deployed && asItsPodsShow(draft, pods)),
  }
  return Object.keys(changes).length > 0 ? { ...workload, ...changes } : workload
}

function finishAll(drafts: readonly Draft[], unlinked: Iterable<Workload>, { interner, find }: Circumstances) {
  const byId = new Map<string, Workload>()
  for (const workload of unlinked) byId.set(workload.id, withQueueTolerations(workload, find))
  linkWorkloads(byId, drafts, interner)
  const workloads = [...byId.values()].sort((a, b) => compareText(a.id, b.id))
  const total = workloads.reduce((sum, { replicas }) => sum + replicas, 0)
  if (total > LIMITS.pods) throw new InputError(`the workloads ask for ${total} pods, past the limit of ${LIMITS.pods}`)
  return workloads
}

interface Made {
  readonly circumstances: Circumstances
  /** By id, as each is apart from the others. */
  readonly unlinked: Map<string, Workload>
  workloads?: readonly Workload[]
}

const madeFrom = new WeakMap<readonly Draft[], Made>()

/** Most changes to pods change no workload, and the list is then the same as last time. */
export function buildWorkloads(rollUp: RollUp, store: PodStore, circumstances: Circumstances) {
  const { list, recounted, drafts: all } = rollUp.settle(store)
  const { drafts, warnings } = distinct(all)
  const known = madeFrom.get(all)
  const made: Made =
    known && sameData(known.circumstances, circumstances) ? known : { circumstances, unlinked: new Map() }
  madeFrom.set(all, made)
  for (const id of made === known ? recounted : drafts.keys()) {
    const draft = drafts.get(id)
    const workload = draft && withPods(draft, list.countOf(id), circumstances)
    if (!workload || sameData(workload, made.unlinked.get(id))) continue
    made.unlinked.set(id, workload)
    made.workloads = undefined
  }
  made.workloads ??= finishAll([...drafts.values()], made.unlinked.values(), circumstances)
  return { pods: list.pods, workloads: made.workloads, warnings }
}
