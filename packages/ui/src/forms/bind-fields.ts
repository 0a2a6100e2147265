import type { Field } from '@casino/hooks'
import type { WithInputProps } from '../controls/input.js'

/** Props for the inputs of a component that draws several fields. */
export type WithFieldInputProps<Name extends PropertyKey> = {
  /** By a field's name, props for its input: `ref`, `disabled`, `autoFocus`, handlers and so on. */
  inputProps?: { [Key in Name]?: WithInputProps['inputProps'] }
}

/** Gives, by a field's name, the props that tie a `TextField` or the like to it. */
export function bindFields<Name extends string>(
  form: { field(name: Name): Field },
  inputProps: WithFieldInputProps<NoInfer<Name>>['inputProps'],
): (name: Name) => { field: Field } & WithInputProps {
  return (name) => ({ field: form.field(name), inputProps: inputProps?.[name] })
}
