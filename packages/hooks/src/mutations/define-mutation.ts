import type { DefinedAction } from '@casino/sdk'
import type { MutationDefinition } from './definition.js'

/** Describes a call of your own for `useCasinoMutation`, which gives it the guards of its effect. */
export function defineMutation<Fields, Reply>(
  action: DefinedAction<Fields, Reply>,
  settings?: Pick<MutationDefinition<Fields, Reply>, 'reloads' | 'waitsForReload' | 'meta'>,
): MutationDefinition<Fields, Reply> {
  const effect = action.effect === 'money' ? 'money' : 'write'
  // The prefix keeps it from joining a submit of the kit's that has the same name.
  return { ...settings, name: `own:${action.id}`, effect, action }
}
