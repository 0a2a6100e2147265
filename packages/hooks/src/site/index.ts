export { type Availability, type AvailabilityStatus, useAvailability } from './use-availability.js'
export { useLanguages } from './use-languages.js'
export { useSiteConfig } from './use-site-config.js'
export { useSocialLinks } from './use-social-links.js'
