export { profilePictureQuery } from './profile-picture-query.js'
export { profilePicturesQuery } from './profile-pictures-query.js'
