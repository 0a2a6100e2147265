import type { FormOptions, FormValues } from '@casino/hooks'
import type { ReactNode } from 'react'

type FormHook = (parameters?: never) => unknown
type ParametersOf<Hook> = Hook extends (parameters?: infer Given) => unknown ? Given : never

/** How an app makes a form component its own. `Hook` is the form hook that it calls. */
export type OwnFormProps<Hook extends FormHook> = {
  /** For its hook: `defaultValues`, `extra` fields, `rules` and `onError`. */
  formOptions?: Pick<ParametersOf<Hook>, keyof ParametersOf<Hook> & keyof FormOptions<FormValues>>
  /** Draws the fields, in place of its own, which are exported to build on. */
  fields?(form: ReturnType<Hook>): ReactNode
}
