import { changeSpec, type PodSpec } from '@taintplan/model'

import type { OwnerRef } from '../kubernetes/metadata.ts'

const MOST_STRINGS = 200_000

/** A parser's strings can be slices that keep its whole input alive. This one is not. */
export const detach = (text: string): string => ` ${text}`.slice(1)

const [NO_ITEMS, NO_KEYS] = [[], {}]

function isEmpty(value: object): boolean {
  if (Array.isArray(value)) return value.length === 0
  for (const _ in value) return false
  return true
}

/** Makes equal values one object. What no Snapshot uses any more is forgotten. */
export class Interner {
  readonly #strings = new Map<string, string>()
  readonly #values = new Map<string, WeakRef<object>>()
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

  /** `finish` sees each new value once, as a copy without its undefined fields. */
  value<T extends object>(value: T, finish?: (copy: T) => T): T {
    if (isEmpty(value)) return (Array.isArray(value) ? NO_ITEMS : NO_KEYS) as T
    const key = JSON.stringify(value)
    const known = this.#values.get(key)?.deref()
    if (known) return known as T
    const copy: T = JSON.parse(key)
    const shared = finish?.(copy) ?? copy
    if (this.#values.size >= this.#sweepAt) this.#sweep()
    this.#values.set(key, new WeakRef(shared))
    return shared
  }

  /** What decides where a pod may go is shared among specs too, so that caches can key on it. */
  spec(spec: PodSpec): PodSpec {
    return this.value(spec, (copy) =>
      changeSpec(copy, {
        tolerations: this.value(copy.tolerations),
        nodeSelector: this.value(copy.nodeSelector),
        requiredNodeTerms: copy.requiredNodeTerms && this.value(copy.requiredNodeTerms),
        preferredNodeTerms: this.value(copy.preferredNodeTerms),
        spread: copy.spread.length > 0 ? copy.spread : NO_ITEMS,
        hostPorts: this.value(copy.hostPorts),
        csiDrivers: this.value(copy.csiDrivers),
      }),
    )
  }

  #sweep(): void {
    for (const [key, value] of this.#values) if (!value.deref()) this.#values.delete(key)
    this.#sweepAt = 1024 + 2 * this.#values.size
  }
}
