import { type Container, memoize, own, type PodSpec, type Resources, remember } from '@taintplan/model'

/** What LeastAllocated counts for a container that asks for nothing. */
const SCORED_DEFAULTS: Resources = { cpu: 100, memory: 200 * 1024 * 1024 }

/** What one pod takes of a node. */
export interface Demand {
  /** What must be free, starting with one of the node's `pods`. */
  readonly needs: readonly { readonly resource: string; readonly amount: number }[]
  readonly cpu: number
  readonly memory: number
  /** What LeastAllocated counts for it once it is on a node. */
  readonly scoredCpu: number
  readonly scoredMemory: number
  /** And while it is being scored, when pod-level requests are ignored. */
  readonly incomingCpu: number
  readonly incomingMemory: number
}

const asked = ({ requests, limits }: Pick<Container, 'requests' | 'limits'>, resource: string) =>
  own(requests, resource) ?? own(limits, resource)

function containersRequest(containers: readonly Container[], resource: string, fallback: number): number {
  let running = 0
  let sidecars = 0
  let startup = 0
  for (const container of containers) {
    const amount = asked(container, resource) ?? fallback
    if (container.role === 'init') startup = Math.max(startup, sidecars + amount)
    else running += amount
    if (container.role === 'sidecar') sidecars += amount
  }
  return Math.max(running, startup)
}

/** A pod-level limit stands in for the request only where no container asks for that resource. */
function podLevelRequest({ podResources, containers }: PodSpec, resource: string): number | undefined {
  if (!podResources) return undefined
  if (!containers.some((container) => asked(container, resource) !== undefined)) return asked(podResources, resource)
  const defaulted = Object.keys(podResources.limits).length > 0 ? containersRequest(containers, resource, 0) : undefined
  return own(podResources.requests, resource) ?? defaulted
}

function request(spec: PodSpec, resource: string, fallback = 0): number {
  const overhead = (spec.overhead && own(spec.overhead, resource)) ?? 0
  return (podLevelRequest(spec, resource) ?? containersRequest(spec.containers, resource, fallback)) + overhead
}

function scoredRequest(spec: PodSpec, resource: string): number {
  return (spec.podResources && request(spec, resource)) || request(spec, resource, SCORED_DEFAULTS[resource])
}

export function resourceNames({ containers, podResources, overhead }: PodSpec): string[] {
  const names = ['cpu', 'memory']
  const add = (resources: Resources | undefined) => {
    for (const name in resources) if (name !== 'cpu' && name !== 'memory') names.push(name)
  }
  for (const { requests, limits } of podResources ? [...containers, podResources] : containers) {
    add(requests)
    add(limits)
  }
  add(overhead)
  return names.length > 3 ? [...new Set(names)] : names
}

/** The pod-level requests, with those that the API server fills in. */
export function podLevelRequests(spec: PodSpec): Resources {
  const entries = resourceNames(spec).map((resource) => [resource, podLevelRequest(spec, resource)])
  return Object.fromEntries(entries.filter(([, amount]) => amount !== undefined))
}

const MOST_SHARED_DEMANDS = 10_000
const demands = new Map<string, Demand>()

/** Pods of one size share one, so that caches can key on it. */
export const demandOf = memoize((spec: PodSpec): Demand => {
  const needs = [{ resource: 'pods', amount: 1 }]
  let key = ''
  for (const resource of resourceNames(spec)) {
    const amount = request(spec, resource)
    if (amount > 0) needs.push({ resource, amount })
    key += `${resource} ${amount} `
  }
  const byContainers = spec.podResources ? { ...spec, podResources: undefined } : spec
  const [scoredCpu, scoredMemory] = [scoredRequest(spec, 'cpu'), scoredRequest(spec, 'memory')]
  const [incomingCpu, incomingMemory] = [scoredRequest(byContainers, 'cpu'), scoredRequest(byContainers, 'memory')]
  if (demands.size >= MOST_SHARED_DEMANDS) demands.clear()
  return remember(demands, `${key}${scoredCpu} ${scoredMemory} ${incomingCpu} ${incomingMemory}`, () => {
    const [cpu, memory] = [request(spec, 'cpu'), request(spec, 'memory')]
    return { needs, cpu, memory, scoredCpu, scoredMemory, incomingCpu, incomingMemory }
  })
})

export function amountOf(demand: Demand, resource: string): number {
  if (resource === 'cpu' || resource === 'memory') return demand[resource]
  return demand.needs.find((need) => need.resource === resource)?.amount ?? 0
}

/** What one pod of this admitted spec takes of a node. */
export function podRequests(spec: PodSpec): Resources {
  const [_pods, ...needs] = demandOf(spec).needs
  return Object.fromEntries(needs.map(({ resource, amount }) => [resource, amount]))
}
