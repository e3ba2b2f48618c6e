import { memoize, type Pod, remember, type Snapshot, type Toleration, type Workload } from '@taintplan/model'
import { admissionOf } from './admission/admit.ts'
import { memoizeOn } from './cache.ts'
import { unedited } from './engine/declarations.ts'
import { type Constraints, wantsKey } from './scheduler/access.ts'
import { storageOf } from './scheduler/volumes.ts'
import { constraintsOf } from './templates.ts'

const tolerationsKey = memoize((tolerations: readonly Toleration[]) => JSON.stringify(tolerations))

/** These outlast any edit to nodes or to other workloads. */
const knownIn = memoizeOn(
  (snapshot: Snapshot) => [admissionOf(snapshot), storageOf(snapshot)],
  () => ({
    byKey: new Map<string, Constraints>(),
    byWorkload: new WeakMap<Workload, Constraints>(),
    byPosition: memoize((workloads: readonly Workload[]) => new Array<Constraints | undefined>(workloads.length)),
  }),
)

/** Gives equal constraints as one object. */
export const sharedConstraints = memoize((snapshot: Snapshot) => {
  const { byKey, byWorkload, byPosition } = knownIn(snapshot)
  const originals = unedited(snapshot.workloads)
  const ofUnedited = byPosition(originals)
  const shared = (own: Constraints) =>
    remember(byKey, `${tolerationsKey(own.spec.tolerations)} ${wantsKey(own)}`, () => own)
  const ofWorkload = (workload: Workload) =>
    byWorkload.get(workload) ?? remember(byWorkload, workload, () => shared(constraintsOf(snapshot, workload)))
  return {
    ofWorkload,
    ofPod: (workload: Workload, pod: Pod) => shared(constraintsOf(snapshot, workload, pod)),
    /**
     * Of the Snapshot's workload at a position. It reads no workload that it has seen, which makes a pass over all
     * quick.
     */
    at(position: number): Constraints {
      const workload = snapshot.workloads[position] as Workload
      if (!Object.is(workload, originals[position])) return ofWorkload(workload)
      ofUnedited[position] ??= ofWorkload(workload)
      return ofUnedited[position]
    },
  }
})
