export { netResultQuery } from './net-result-query.js'
export { protectionQuery } from './protection-query.js'
export { statementQuery } from './statement-query.js'
