import { compareText, formatDuration, type Node, type Pod, podsByNode } from '@taintplan/model'
import { evictionsFrom, evictionsOf, podsOf, type Scene } from './scene.ts'
import type { Flag } from './status.ts'

/** A pod that exists, or that has been evicted by now. */
export interface PodFate {
  readonly id: string
  readonly workload: string
  readonly node?: string
  readonly flag?: Flag
}

function living({ snapshot }: Scene, { id, workloadId: workload, nodeName: node }: Pod): PodFate {
  const pending = node === undefined && snapshot.nodes.length > 0
  return { id, workload, node, flag: pending ? { type: 'pending', text: 'Pending' } : undefined }
}

function fates(scene: Scene, pods: readonly Pod[], evictions: Scene['evictions']): PodFate[] {
  const evicted = evictions.map(({ pod: id, workload, node, afterSeconds }): PodFate => {
    const text = afterSeconds === 0 ? 'Evicted at once' : `Evicted in ${formatDuration(afterSeconds)}`
    return { id, workload, node, flag: { type: 'evicted', text } }
  })
  const present = pods.filter(({ terminating }) => !terminating).map((pod) => living(scene, pod))
  return [...present.filter(({ flag }) => flag), ...evicted, ...present.filter(({ flag }) => !flag)]
}

/** Pending pods first, then evicted ones. */
export const podsOfWorkload = (scene: Scene, id: string): PodFate[] =>
  fates(scene, podsOf(scene.snapshot, id), evictionsOf(scene, id))

export function podsOnNode(scene: Scene, node: Node): PodFate[] {
  const pods = (podsByNode(scene.snapshot.pods).get(node.name) ?? []).toSorted((a, b) => compareText(a.id, b.id))
  return fates(scene, pods, evictionsFrom(scene, [node]))
}

/** Also finds a pod that the plan has deleted. */
export function podNamed({ snapshot, before }: Scene, id: string): Pod | undefined {
  return snapshot.pods.find((pod) => pod.id === id) ?? before.pods.find((pod) => pod.id === id)
}
