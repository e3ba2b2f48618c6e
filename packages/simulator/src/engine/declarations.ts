import { differingPositions, earliestAlike, memoize, type Workload, workloadsById } from '@taintplan/model'
import { memoizeOn } from '../cache.ts'

type Workloads = readonly Workload[]

export const declaredIn = (workloads: Workloads, id: string): Workload | undefined => workloadsById(workloads).get(id)

/** The list before any plan's edits. It has the same workloads in the same places. */
export const unedited = (workloads: Workloads): Workloads => earliestAlike(workloads, () => true)

export const changedPositions = memoizeOn(
  (lists: readonly [Workloads, Workloads]) => lists,
  ([before, after]) => differingPositions(before, after),
)

/** Those of the second list that are new or edited. */
export function redeclared(before: Workloads, after: Workloads): Workload[] {
  return changedPositions([before, after])
    .flatMap((position) => after[position] ?? [])
    .filter((each) => each !== declaredIn(before, each.id))
}

/** Filters a list once, and not again for edits that leave the answer as it was. */
export function workloadsWhere(test: (workload: Workload) => boolean): (workloads: Workloads) => Workload[] {
  const passing = memoize((workloads: Workloads) => workloads.filter(test))
  return (workloads) =>
    passing(earliestAlike(workloads, (was, now) => test(was) === test(now))).flatMap(
      ({ id }) => declaredIn(workloads, id) ?? [],
    )
}

export const daemonSetsIn = workloadsWhere(({ controller }) => controller.type === 'DaemonSet')
