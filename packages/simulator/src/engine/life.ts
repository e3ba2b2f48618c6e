import type { Pod, Taint, Toleration } from '@taintplan/model'
import type { EvictionCause } from '../outcome.ts'
import type { Candidate } from '../scheduler/candidate.ts'
import type { Budget } from './budgets.ts'
import type { Timer } from './clock.ts'
import type { Keeper } from './keeper.ts'
import type { Revision } from './revision.ts'

/** `nominated`: its room is kept for it while the pods that it preempted end. */
export type LifeState = 'pending' | 'nominated' | 'placed' | 'terminating' | 'gone'

/** One pod, from when it is read or made until it is gone. */
export class Life {
  pod: Pod
  /** As it was read or made. */
  readonly original: Pod
  readonly keeper: Keeper
  revision: Revision
  state: LifeState
  /** Its position in the node table. -1 while it has no node, or one that the input lacks. */
  node = -1
  available = false
  readonly budgets: readonly Budget[]
  /** Set for every pod that has needed a node. */
  candidate: Candidate | undefined = undefined
  /** The step in which it was made. -1 for a pod of the Snapshot. */
  born = -1
  /** The step in which it was bound, or -1 likewise. */
  bound = -1
  /** How many of its workload's pods needed a node before it was made. */
  turn = -1
  /** How many of its forerunners landed on a tainted node only to be evicted. */
  round = 0
  loops = false
  readonly isPlaceholder: boolean
  /** It would have been placed without the plan too. */
  blameless = false
  eviction: Timer | undefined = undefined
  deletion: Deleted | undefined = undefined

  constructor(pod: Pod, keeper: Keeper, revision: Revision) {
    this.pod = pod
    this.original = pod
    this.keeper = keeper
    this.revision = revision
    this.budgets = keeper.world.budgets.covering(pod)
    this.isPlaceholder = keeper.workload.controller.type === 'Gang'
    this.state = pod.terminating ? 'terminating' : pod.nodeName === undefined ? 'pending' : 'placed'
  }

  get isActive(): boolean {
    return this.state !== 'terminating' && this.state !== 'gone'
  }

  get isWaiting(): boolean {
    return this.state === 'pending' || this.state === 'nominated'
  }
}

export interface Reason {
  /** `surplus`: its controller wants fewer pods. */
  readonly cause: EvictionCause | 'restart' | 'surplus'
  readonly taint?: Taint
  readonly toleration?: Toleration
  readonly preemptedBy?: string
  readonly alreadyDue?: boolean
}

export interface Deleted extends Reason {
  readonly life: Life
  readonly step: number
  readonly at: number
}

/** Only a pod that was on a node when its step began is listed. Later ones show as loops and replacements. */
export const isListed = ({ life, step }: Deleted): boolean => life.bound < step && life.pod.nodeName !== undefined

export const isEviction = ({ cause }: Reason): boolean => cause !== 'restart' && cause !== 'surplus'
