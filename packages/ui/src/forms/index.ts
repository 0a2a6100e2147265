export { CheckboxField, type CheckboxFieldProps } from './checkbox-field.js'
export { type Choice, ChoiceField, type ChoiceFieldProps } from './choice-field.js'
export { Form, type FormProps } from './form.js'
export { TextField, type TextFieldProps } from './text-field.js'
