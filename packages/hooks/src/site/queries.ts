export { languagesQuery } from './languages-query.js'
export { siteConfigQuery } from './site-config-query.js'
export { socialLinksQuery } from './social-links-query.js'
