import { compareText, type Pod } from '@taintplan/model'
import { type Demand, demandOf } from './demand.ts'

export const priorityOf = ({ spec }: Pick<Pod, 'spec'>): number => spec.priority ?? 0

/** A pod as preemption weighs it. */
export interface Tenant {
  readonly pod: Pod
  readonly priority: number
  readonly startedAt: number
  readonly demand: Demand
}

export const byImportance = (a: Tenant, b: Tenant): number =>
  b.priority - a.priority || a.startedAt - b.startedAt || compareText(a.pod.id, b.pod.id)

const tenantOf = (pod: Pod): Tenant => ({
  pod,
  priority: priorityOf(pod),
  startedAt: pod.startedAt ?? Number.MAX_SAFE_INTEGER,
  demand: demandOf(pod.spec),
})

/** The most important first. */
export const asTenants = (pods: readonly Pod[]): Tenant[] => pods.map(tenantOf).sort(byImportance)

function insert(tenants: Tenant[], pod: Pod): void {
  const tenant = tenantOf(pod)
  tenants.splice(tenants.findLastIndex((each) => byImportance(each, tenant) < 0) + 1, 0, tenant)
}

const positionOf = (tenants: readonly Tenant[], pod: Pod) => tenants.findIndex((each) => each.pod === pod)

/** For these pods, most of which are among the earlier tenants. */
export function changedTenants(earlier: readonly Tenant[], pods: readonly Pod[]): Tenant[] {
  const arrived = new Set(pods)
  const tenants = earlier.filter(({ pod }) => arrived.delete(pod))
  for (const pod of arrived) insert(tenants, pod)
  return tenants
}

/** Keeps a list in order of importance as a pod comes or goes. */
export function updateTenants(tenants: Tenant[], pod: Pod, sign: number): void {
  if (sign > 0) insert(tenants, pod)
  else tenants.splice(positionOf(tenants, pod), 1)
}

/** For a later record of the same pod. */
export function replaceTenant(tenants: Tenant[], pod: Pod, later: Pod): void {
  tenants[positionOf(tenants, pod)] = tenantOf(later)
}
