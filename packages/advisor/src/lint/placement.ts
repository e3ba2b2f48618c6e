import { formatSelector, memoize, type Taint, type Workload } from '@taintplan/model'
import { admittedSpec, type NodeClass, type Reach } from '@taintplan/simulator'
import { tolerateTaints } from '../edits.ts'
import type { Fix } from '../finding.ts'
import { isControlPlane, isMaintenance, isVirtual } from '../known-taints.ts'
import { isAvailable, nameTaints, selected, type Terrain, verdictOn } from '../terrain.ts'
import { isDaemon, nodeRequirements } from '../traits.ts'
import { type Context, fixBy, type Subject } from './rule.ts'

/** Whether the scheduler chooses its nodes. A task group's real pods speak for its placeholders. */
export function isScheduled({ workload }: Subject, context: Context): boolean {
  return !isDaemon(workload) && !workload.template.nodeName && !groupsWithPods(context).has(workload.id)
}

const groupsWithPods = memoize(({ subjects }: Context) => new Set(subjects.map(({ workload }) => workload.taskGroup)))

export interface Shutout {
  /** The classes that pass the selector, affinity and volumes. */
  readonly selected: readonly NodeClass[]
  /** On some of them, only a controller's taints are in the way. */
  readonly transient: boolean
  /** The selected class with the least to tolerate, and those taints. */
  readonly nearest?: { readonly nodeClass: NodeClass; readonly taints: readonly Taint[] }
}

/** Nodes that ordinary pods are kept off on purpose. */
export const isReserved = (nodeClass: NodeClass): boolean =>
  isControlPlane(nodeClass) || isVirtual(nodeClass) || nodeClass.taints.some(isMaintenance)

const shutouts = memoize((terrain: Terrain) =>
  memoize((reach: Reach): Shutout => {
    const classes = selected(reach, terrain.classes.filter(isAvailable))
    const barred = classes.map((nodeClass) => ({ nodeClass, taints: terrain.barriers(verdictOn(reach, nodeClass)) }))
    const cost = ({ nodeClass, taints }: (typeof barred)[number]) => taints.length + (isReserved(nodeClass) ? 100 : 0)
    const nearest = barred.reduce((best, each) => (best && cost(best) <= cost(each) ? best : each), barred[0])
    return { selected: classes, transient: barred.some(({ taints }) => taints.length === 0), nearest }
  }),
)

/** Why no node takes a pod. */
export const shutoutOf = ({ terrain }: Pick<Context, 'terrain'>, reach: Reach): Shutout => shutouts(terrain)(reach)

/** Empty when it requires nothing of a node. */
export function describeSelection({ snapshot }: Context, workload: Workload): string {
  const spec = admittedSpec(snapshot, workload)
  const requirements = nodeRequirements(spec)
  const simple = requirements.length <= 3 && (spec.requiredNodeTerms?.length ?? 0) <= 1
  return simple ? formatSelector(requirements) : 'its node affinity'
}

export function fixByTolerating(workload: Workload, taints: readonly Taint[]): Fix | undefined {
  if (workload.mayRefuseTolerations) return undefined
  return fixBy(`Tolerate ${nameTaints(taints)}`, tolerateTaints(workload, taints))
}
