import { paths } from '../app/paths.js'

/** The withdrawal password's tab of the change-password page. */
export const changeWithdrawalPasswordHref = `${paths.changePassword}?tab=withdrawal`
