import { count, type Selection } from '@taintplan/model'
import { Command as Cmdk } from 'cmdk'
import { Box, Boxes, Droplet, Layers, type LucideIcon, Search, Server } from 'lucide-react'
import { useState } from 'react'
import { useAsk } from '../api/ask.ts'
import { workspaceApi } from '../api/client.ts'
import { closeDialog } from '../state/dialog.ts'
import { select } from '../state/location.ts'
import { usePlanHistory } from '../state/plan.ts'
import { Dialog } from '../ui/index.ts'
import { COMMAND_GROUPS, COMMANDS, type Command } from './commands.ts'
import { Shortcut } from './triggers.tsx'
import './palette.css'

const KIND_ICONS: Record<Selection['kind'], LucideIcon> = {
  workload: Boxes,
  pool: Layers,
  node: Server,
  taint: Droplet,
  pod: Box,
  group: Layers,
}

function choose(action: () => void) {
  return () => {
    closeDialog()
    action()
  }
}

const hitValue = ({ kind, id }: Selection) => `${kind}:${id}`

export function Palette() {
  const [query, setQuery] = useState('')
  const history = usePlanHistory()
  const { data: found, error } = useAsk(workspaceApi.views.search, query.trim() ? { query: query.trim() } : undefined)
  const words = query.toLowerCase().split(/\s+/)
  const offered = (command: Command) =>
    command !== COMMANDS.palette &&
    (command.enabled?.(history) ?? true) &&
    words.every((word) => ` ${command.label.toLowerCase()}`.includes(` ${word}`))
  const groups = COMMAND_GROUPS.map(([heading, commands]) => ({ heading, commands: commands.filter(offered) }))
  const values = [
    ...groups.flatMap(({ commands }) => commands.map(({ label }) => label)),
    ...(found?.hits ?? []).map(({ selection }) => hitValue(selection)),
  ]
  // Each new list starts at its best match, so that Enter takes that one. cmdk by itself can be left with none.
  const list = values.join()
  const [moved, setMoved] = useState({ list, value: values[0] })
  return (
    <Dialog title={COMMANDS.palette.label} size="palette" onClose={closeDialog}>
      <Cmdk
        className="palette"
        label={COMMANDS.palette.label}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={(moved.list === list && values.find((each) => each === moved.value)) || values[0] || ''}
        onValueChange={(value) => setMoved({ list, value })}
      >
        <div className="palette-input">
          <Search />
          <Cmdk.Input
            placeholder="A workload, pool, node, taint, pod or command"
            value={query}
            onValueChange={setQuery}
          />
        </div>
        <Cmdk.List>
          {groups.map(
            ({ heading, commands }) =>
              commands.length > 0 && (
                <Cmdk.Group key={heading} heading={heading}>
                  {commands.map((command) => (
                    <Cmdk.Item
                      key={command.label}
                      className="menu-item"
                      value={command.label}
                      onSelect={choose(command.run)}
                    >
                      <command.icon />
                      <span className="grow">{command.label}</span>
                      <Shortcut command={command} />
                    </Cmdk.Item>
                  ))}
                </Cmdk.Group>
              ),
          )}
          {found && found.total > 0 && (
            <Cmdk.Group
              heading={
                found.total > found.hits.length
                  ? `First ${found.hits.length} of ${count(found.total, 'match', 'matches')}`
                  : 'Matches'
              }
            >
              {found.hits.map(({ selection, label, detail }) => {
                const Icon = KIND_ICONS[selection.kind]
                const value = hitValue(selection)
                return (
                  <Cmdk.Item key={value} className="menu-item" value={value} onSelect={choose(() => select(selection))}>
                    <Icon />
                    <span className="grow truncate">{label}</span>
                    <span className="muted small truncate">{detail}</span>
                  </Cmdk.Item>
                )
              })}
            </Cmdk.Group>
          )}
        </Cmdk.List>
        <Cmdk.Empty className="muted">
          {error?.message ?? (found ? 'Nothing has that name. Try a part of it.' : 'Searching…')}
        </Cmdk.Empty>
      </Cmdk>
    </Dialog>
  )
}
