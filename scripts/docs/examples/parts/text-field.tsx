import type { Field } from '@casino/hooks'

export function TextField({ label, field }: { label: string; field: Field }) {
  return (
    <p>
      <label>
        {label} <input {...field.props} />
      </label>
      <span id={field.errorId}>{field.error}</span>
    </p>
  )
}
