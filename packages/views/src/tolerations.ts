import {
  formatToleration,
  isTolerated,
  memoize,
  remember,
  type Snapshot,
  type Taint,
  type Workload,
} from '@taintplan/model'
import { type SourcedToleration, tolerationsOf } from '@taintplan/simulator'
import type { Scene } from './scene.ts'
import { isEdited } from './touched.ts'

const listsIn = memoize((_: Snapshot) => {
  const byText = new Map<string, readonly SourcedToleration[]>()
  return memoize((tolerations: readonly SourcedToleration[]) => {
    const text = tolerations.map(({ toleration, source }) => `${source} ${formatToleration(toleration)}`).join('\n')
    return remember(byText, text, () => tolerations)
  })
})

/** What a workload's new pods tolerate. Equal lists are one array, so that each is matched with a taint only once. */
export function tolerationsIn(scene: Scene, workload: Workload): readonly SourcedToleration[] {
  const snapshot = isEdited(scene, workload) ? scene.declared : scene.before
  return listsIn(snapshot)(tolerationsOf(snapshot, workload).tolerations)
}

export const untoleratedBy = memoize((sourced: readonly SourcedToleration[]) => {
  const tolerations = sourced.map(({ toleration }) => toleration)
  return memoize((taints: readonly Taint[]) => taints.filter((taint) => !isTolerated(taint, tolerations)))
})
