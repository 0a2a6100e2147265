export { Avatar } from './avatar.js'
export { MemberCard, type MemberCardProps } from './member-card.js'
export { ProfileForm, type ProfileFormProps } from './profile-form.js'
export { ProfilePicturePicker, type ProfilePicturePickerProps } from './profile-picture-picker.js'
