import type { Pod } from '@taintplan/model'
import type { Census } from './census.ts'
import type { Life } from './life.ts'

/** A workload's pods until they are gone. A running pod of the Snapshot gets a Life only once something asks for it. */
export class Roster {
  /** By name. Every pod that waits for a node or is ending is among them. */
  readonly followed = new Map<string, Life>()
  /** Of the Snapshot's pods. Those that are gone stay listed. */
  readonly adopted: Life[] = []
  readonly #census: Census
  readonly #adopt: (pod: Pod) => Life
  /** No pod waits again once it has stopped. */
  #mayWait: Life[] = []
  #isWhole = false

  constructor(census: Census, adopt: (pod: Pod) => Life) {
    this.#census = census
    this.#adopt = adopt
    for (const pod of census.unsettled) this.lifeOf(pod)
  }

  follow(life: Life): void {
    this.followed.set(life.pod.name, life)
    if (life.isWaiting) this.#mayWait.push(life)
  }

  /** For a pod that is not gone. */
  lifeOf(pod: Pod): Life {
    const known = this.followed.get(pod.name)
    if (known) return known
    const life = this.#adopt(pod)
    this.adopted.push(life)
    this.follow(life)
    return life
  }

  #byOriginal(): Map<Pod, Life> {
    return new Map(this.adopted.map((life) => [life.original, life]))
  }

  /** Pods that nothing has happened to. */
  resting(): Pod[] {
    const adopted = this.#byOriginal()
    return this.#census.pods.filter((pod) => !adopted.has(pod))
  }

  waiting(): readonly Life[] {
    if (this.#mayWait.length > 0) this.#mayWait = this.#mayWait.filter(({ isWaiting }) => isWaiting)
    return this.#mayWait.slice()
  }

  /** The Snapshot's by name, and then those made since. */
  all(): Life[] {
    if (!this.#isWhole) {
      this.#isWhole = true
      const adopted = this.#byOriginal()
      const read = this.#census.pods.map((pod) => adopted.get(pod) ?? this.lifeOf(pod))
      const made = [...this.followed.values()].filter(({ born }) => born >= 0)
      this.followed.clear()
      for (const life of read.concat(made)) if (life.state !== 'gone') this.followed.set(life.pod.name, life)
    }
    return [...this.followed.values()]
  }
}
