import { type Node, own, type Snapshot } from '@taintplan/model'
import { usageOf } from '@taintplan/simulator'

/** How much of one resource is requested. */
export interface Meter {
  readonly resource: string
  readonly percent: number
  /** Such as `12.5 of 32 cores`. */
  readonly text: string
}

const UNITS = new Map([
  ['cpu', { size: 1000, name: ' cores' }],
  ['memory', { size: 1024 ** 3, name: ' GiB' }],
])
const USUAL = ['cpu', 'memory', 'pods']
const figure = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 }).format

function meter(resource: string, used = 0, total = 0): Meter[] {
  const { size, name } = UNITS.get(resource) ?? { size: 1, name: '' }
  const text = `${figure(used / size)} of ${figure(total / size)}${name}`
  return total > 0 ? [{ resource, percent: Math.round((100 * used) / total), text }] : []
}

/** The meters are CPU, memory and pods, then extended resources such as GPUs. There are none when room is unknown. */
export function fullnessOf(snapshot: Snapshot, nodes: readonly Node[]): { pods: number; meters: Meter[] } {
  const { requested, terminating, allocatable = {} } = usageOf(snapshot, nodes)
  const resources = [...USUAL, ...Object.keys(allocatable).filter((name) => name.includes('/'))]
  const meters = resources.flatMap((name) => meter(name, own(requested, name), own(allocatable, name)))
  return { pods: (requested.pods ?? 0) - terminating, meters }
}
