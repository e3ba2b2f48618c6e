import { memoize, type Place, type Problem, type Snapshot } from '@taintplan/model'
import type { Fault } from '../fields/field.ts'
import type { Entry } from './entry.ts'
import { type Combined, whereIs } from './object-store.ts'

export type Locate = (place: Place) => Omit<Problem, 'message'>

const asProblem = ({ place, message }: Fault, locate: Locate): Problem => ({
  ...locate(place),
  message: `${place.object.kind} ${place.object.name}: ${message}`,
})

const holdsItsFaults = ({ node, pools, drafts, owner }: Entry) => node || pools || (drafts.length > 0 && !owner)

const faultyAmong = memoize((objects: readonly Combined[]) =>
  objects.filter(({ entry, running }) => entry.faults.length > 0 || running?.faults.length),
)

const appliesWithGate = ({ cause }: Fault) => cause !== 'unknown' && cause !== 'gate'
const appliesWithoutGate = ({ cause }: Fault) => cause !== 'unknown'

/** Decides what each fault is to the user. Numeric operators are valid if the user says so or a cluster stores any. */
export function sortFaults(
  objects: readonly Combined[],
  podFaults: readonly Fault[],
  features: Snapshot['features'],
  locate: Locate = ({ origin }) => whereIs(origin),
) {
  const faulty = faultyAmong(objects)
  const stored = [...podFaults, ...faulty.flatMap(({ running }) => running?.faults ?? [])]
  const comparisons = features.TaintTolerationComparisonOperators || stored.some(({ cause }) => cause === 'gate')
  const applies = comparisons ? appliesWithGate : appliesWithoutGate
  const caused = (cause: Fault['cause']) =>
    faulty.flatMap(({ entry }) =>
      entry.faults.filter((fault) => fault.cause === cause).map((fault) => asProblem(fault, locate)),
    )
  const homeless = faulty.flatMap(({ entry }) => (holdsItsFaults(entry) ? [] : entry.faults))
  return {
    applies,
    pastLimits: caused('limit'),
    unknowns: caused('unknown'),
    homeless: [...homeless, ...podFaults].filter(applies),
  }
}
