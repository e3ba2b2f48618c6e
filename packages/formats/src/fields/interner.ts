import { setKey } from '@taintplan/manifests'
import { changeSpec, type PodSpec } from '@taintplan/model'
import type { OwnerRef } from '../kubernetes/metadata.ts'
import { hashData } from './hash-data.ts'
import { sameData } from './same-data.ts'

const MOST_STRINGS = 200_000

/** A parser's strings can be slices that keep its whole input alive. This one is not. */
export const detach = (text: string): string => ` ${text}`.slice(1)

const [NO_ITEMS, NO_KEYS] = [[], {}]

function sharedIfEmpty(value: object): object | undefined {
  if (Array.isArray(value)) return value.length === 0 ? NO_ITEMS : undefined
  for (const _ in value) return undefined
  return NO_KEYS
}

/** Makes equal values one object. What no Snapshot uses any more is forgotten. */
export class Interner {
  readonly #strings = new Map<string, string>()
  readonly #values = new Map<number, WeakRef<object>[]>()
  #sweepAt = 1024

  text(text: string): string {
    const known = this.#strings.get(text)
    if (known !== undefined) return known
    if (this.#strings.size >= MOST_STRINGS) this.#strings.clear()
    const copy = detach(text)
    this.#strings.set(copy, copy)
    return copy
  }

  owner({ group, kind, name }: OwnerRef): OwnerRef {
    return { group: this.text(group), kind: this.text(kind), name: this.text(name) }
  }

  /** For plain data. */
  value<T extends object>(value: T): T {
    return (sharedIfEmpty(value) as T | undefined) ?? this.#shared(value, () => this.#copy(value))
  }

  /** What decides where a pod may go is shared among specs too, so that caches can key on it. */
  spec(spec: PodSpec): PodSpec {
    return this.#shared(spec, () => {
      const { tolerations, nodeSelector, requiredNodeTerms, ...rest } = spec
      return changeSpec(this.#copy(rest as PodSpec), {
        tolerations: this.value(tolerations),
        nodeSelector: this.value(nodeSelector),
        requiredNodeTerms: requiredNodeTerms && this.value(requiredNodeTerms),
      })
    })
  }

  #shared<T extends object>(value: T, copy: () => T): T {
    const hash = hashData(value)
    const alike = this.#values.get(hash) ?? []
    for (const each of alike) {
      const known = each.deref()
      if (sameData(known, value)) return known as T
    }
    const shared = copy()
    if (this.#values.size >= this.#sweepAt) this.#sweep()
    this.#values.set(hash, alike.concat(new WeakRef(shared)))
    return shared
  }

  /** Without its undefined fields. */
  #copy<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T
    if (typeof value !== 'object' || value === null) return value
    const empty = sharedIfEmpty(value)
    if (empty) return empty as T
    if (Array.isArray(value)) return value.map((item) => this.#copy(item)) as T
    const copy = {}
    for (const key in value) if (value[key] !== undefined) setKey(copy, key, this.#copy(value[key]))
    return copy as T
  }

  #sweep(): void {
    for (const [hash, alike] of this.#values) if (!alike.some((each) => each.deref())) this.#values.delete(hash)
    this.#sweepAt = 1024 + 2 * this.#values.size
  }
}
