export { AvailabilityGate, type AvailabilityGateProps, type Outage } from './availability-gate.js'
export { Backdrop, type BackdropProps } from './backdrop.js'
export { LanguagePicker, type LanguagePickerProps } from './language-picker.js'
export { SocialLinks } from './social-links.js'
