import { count, listSome } from '@taintplan/model'
import { Badge, type Look, Popover, SEVERITY_LOOKS, VirtualList } from '../ui/index.ts'

export function Remarks({
  noun,
  title,
  look,
  items,
}: {
  noun: string
  title: string
  look: Look
  items: readonly { object?: string; message: string; workloads?: readonly string[] }[]
}) {
  if (items.length === 0) return null
  const trigger = (
    <button type="button" className="remarks">
      <Badge tone={look.tone} icon={look.Icon}>
        {count(items.length, noun)}
      </Badge>
    </button>
  )
  return (
    <Popover title={title} trigger={trigger}>
      <VirtualList label={title} items={items} rowHeight={52} maxHeight={340}>
        {({ object, message, workloads }) => (
          <div className="list-row">
            {object && <h3>{object}</h3>}
            {message}
            {workloads && <p className="muted">{listSome(workloads)}</p>}
          </div>
        )}
      </VirtualList>
    </Popover>
  )
}

export function Caveats({ items }: Pick<Parameters<typeof Remarks>[0], 'items'>) {
  return (
    <Remarks
      noun="caveat"
      title="What this answer could not take into account"
      look={SEVERITY_LOOKS.info}
      items={items}
    />
  )
}
