import { remember } from '@taintplan/model'

export function append<K, V>(lists: Map<K, V[]>, key: K, item: V): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

interface Branch<V> {
  next: WeakMap<object, Branch<V>> | undefined
  result: { readonly value: V } | undefined
}

const newBranch = <V>(): Branch<V> => ({ next: undefined, result: undefined })

/** Computes once for each combination of the immutable parts that it reads, so an edited Snapshot often hits too. */
export function memoizeOn<A, V>(partsOf: (input: A) => readonly object[], compute: (input: A) => V): (input: A) => V {
  const root = newBranch<V>()
  return (input) => {
    let branch = root
    for (const part of partsOf(input)) {
      branch.next ??= new WeakMap()
      branch = remember(branch.next, part, newBranch<V>)
    }
    branch.result ??= { value: compute(input) }
    return branch.result.value
  }
}

/** Once it has run, it lets go of all that `compute` refers to. */
export function lazy<V>(compute: () => V): () => V {
  let state: { readonly value: V } | (() => V) = compute
  return () => {
    if (typeof state === 'function') state = { value: state() }
    return state.value
  }
}
