import { memoize } from '@taintplan/model'
import type { NodeSet } from '../cluster/node-set.ts'
import type { Access } from './access.ts'
import type { Attempt } from './plugin.ts'
import { barredNodes, openNodes } from './schedule.ts'

/** The scheduler scores at least this many feasible nodes. Scoring no more keeps a pod's cost the same at any size. */
export const SAMPLE_SIZE = 100
const FAVOURITES_ADDED = 5

/** Takes a few nodes of a set, starting where the last full sample ended, as the scheduler does. */
export class Sampler {
  #next = 0

  take(nodes: NodeSet, most: number, barred?: readonly NodeSet[]): number[] {
    const sample = nodes.list(most, this.#next, barred)
    if (sample.length === most) this.#next = sample.at(-1) ?? 0
    return sample
  }
}

/** How many feasible nodes the scheduler itself would score. */
function fullSampleSize(nodes: number): number {
  return Math.max(SAMPLE_SIZE, Math.trunc((nodes * Math.max(5, 50 - Math.trunc(nodes / 125))) / 100))
}

/** The nodes that no PreferNoSchedule taint spoils, and those that each preferred term selects. */
function favourites({ pod, access, cluster }: Attempt): NodeSet[] {
  const sets = pod.spec.preferredNodeTerms.map(({ term }) => cluster.table.layout.matchingTerms([term]))
  return access.taints.avoided.length === 0 ? sets : [...sets, unspoilt(access)]
}

const unspoilt = memoize(({ open, taints }: Access) => open.without(taints.avoided))

/**
 * Positions are shuffled, so this is a fair sample. A few favourites are added where the scheduler's larger one would
 * have some.
 */
export function sampleFor(attempt: Attempt, sampler: Sampler): number[] {
  const [open, barred] = [openNodes(attempt), barredNodes(attempt)]
  const sample = sampler.take(open, SAMPLE_SIZE, barred)
  if (sample.length < SAMPLE_SIZE) return sample
  let feasible: NodeSet | undefined
  for (const favoured of favourites(attempt)) {
    if (sample.some((node) => favoured.has(node))) continue
    feasible ??= open.without(barred)
    const set = favoured.copy().keep(feasible)
    const expected = (set.count() * fullSampleSize(attempt.cluster.table.layout.count)) / feasible.count()
    if (expected >= 0.5) sample.push(...set.list(FAVOURITES_ADDED, sample[0]))
  }
  return sample
}
