import { memoize, type Snapshot, variableIn } from '@taintplan/model'
import { admittedSpec, featureState, podRequests, reach } from '@taintplan/simulator'
import type { Context, Subject } from './rule.ts'

export function lacksNodes({ terrain }: Context): string | undefined {
  return terrain.classes.length === 0 ? 'the input has no nodes or pools' : undefined
}

/** For a rule that concludes from what no node has. */
export function lacksSomeNodes(context: Context): string | undefined {
  const { nodes, pools, gaps } = context.snapshot
  if (gaps.some(({ kind }) => kind === 'Node')) return 'the nodes could not be read'
  // Karpenter never runs on its own nodes, so its pools alone are not a whole cluster.
  const partial = nodes.every(({ assumed }) => assumed) && pools.every(({ provider }) => provider === 'karpenter')
  return lacksNodes(context) ?? (partial ? 'the input has Karpenter pools, but not the nodes beside them' : undefined)
}

export function otherScheduler({ workload }: Subject): string | undefined {
  const { schedulerName } = workload.template.spec
  return schedulerName && schedulerName !== 'yunikorn' ? 'their scheduler is not modelled' : undefined
}

const withDeviceTolerations = memoize(
  (snapshot: Snapshot): Snapshot => ({
    ...snapshot,
    features: { ...snapshot.features, ExtendedResourceToleration: true },
  }),
)

/** Managed clusters tolerate a device's taint for the pods that request the device. */
function mayGetDeviceToleration({ workload, reach: present }: Subject, { snapshot, terrain }: Context): boolean {
  if (present.anywhere || featureState(snapshot, 'ExtendedResourceToleration') !== undefined) return false
  const requested = Object.keys(podRequests(admittedSpec(snapshot, workload)))
  if (!requested.some((name) => terrain.byKey.has(name))) return false
  const managed = snapshot.pools.some(({ provider }) => provider && provider !== 'other' && provider !== 'kops')
  return managed && reach(withDeviceTolerations(snapshot), workload).anywhere
}

export const withNamespaceRules = memoize(
  (snapshot: Snapshot): Snapshot => ({
    ...snapshot,
    features: { ...snapshot.features, PodTolerationRestriction: true },
  }),
)

const lendingNamespaces = memoize(
  ({ namespaces }: Snapshot) =>
    new Set(namespaces.filter((each) => each.defaultTolerations?.length).map(({ name }) => name)),
)

/** Its namespace asks for default tolerations, which would open nodes to it. */
function mayGetNamespaceToleration({ workload, reach: present }: Subject, { snapshot }: Context): boolean {
  if (!lendingNamespaces(snapshot).has(workload.namespace)) return false
  if (featureState(snapshot, 'PodTolerationRestriction') !== undefined) return false
  const granted = reach(withNamespaceRules(snapshot), workload)
  return granted.anywhere !== present.anywhere || granted.nodes.open > present.nodes.open
}

const holdsVariable = memoize((part: object) => variableIn(JSON.stringify(part)) !== undefined)

export function unfilledPlacement({ workload }: Subject): string | undefined {
  const { spec, nodeName } = workload.template
  const parts = [spec.tolerations, spec.nodeSelector, spec.requiredNodeTerms]
  const isUnfilled = variableIn(nodeName) || parts.some((part) => part && holdsVariable(part))
  return isUnfilled ? 'they hold variables that are filled in later' : undefined
}

const QUEUE_LABEL = 'kueue.x-k8s.io/queue-name'

/** Why the pods that reach the scheduler may differ from the template. */
export function unknownPlacement(subject: Subject, context: Context): string | undefined {
  const { labels, template } = subject.workload
  if (labels[QUEUE_LABEL] || template.labels[QUEUE_LABEL]) {
    return 'a queue adds tolerations and selectors when it admits them'
  }
  if (template.spec.gated) return 'whatever lifts their scheduling gates may change where they can run'
  if (mayGetDeviceToleration(subject, context)) {
    return 'they depend on the ExtendedResourceToleration plugin, and the input does not show whether it is on'
  }
  if (mayGetNamespaceToleration(subject, context)) {
    return 'they depend on the PodTolerationRestriction plugin, and the input does not show whether it is on'
  }
  return unfilledPlacement(subject) ?? otherScheduler(subject)
}
