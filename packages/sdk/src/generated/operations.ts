// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getCaptcha = { id: 'getCaptcha', method: 'post', path: '/api/auth/captcha', effect: 'read', fieldsIn: 'form' } as const
export const login = { id: 'login', method: 'post', path: '/api/auth/login2', effect: 'write', fieldsIn: 'json' } as const
export const register = { id: 'register', method: 'post', path: '/api/auth/register2', effect: 'write', fieldsIn: 'json' } as const
export const getMember = { id: 'getMember', method: 'post', path: '/api/auth/me', effect: 'read', fieldsIn: 'query' } as const
export const logout = { id: 'logout', method: 'post', path: '/api/auth/logout', effect: 'write', fieldsIn: 'query' } as const
export const listPaymentCategories = { id: 'listPaymentCategories', method: 'get', path: '/api/payments/list', effect: 'read', fieldsIn: 'query' } as const
export const listPaymentMethods = { id: 'listPaymentMethods', method: 'get', path: '/api/payment/online/list', effect: 'read', fieldsIn: 'query' } as const
export const createDeposit = { id: 'createDeposit', method: 'post', path: '/api/recharge/online', effect: 'money', fieldsIn: 'json' } as const
export const listDeposits = { id: 'listDeposits', method: 'post', path: '/api/recharge/list', effect: 'read', fieldsIn: 'json' } as const
export const setWithdrawalPassword = { id: 'setWithdrawalPassword', method: 'post', path: '/api/member/drawing_pwd/set', effect: 'write', fieldsIn: 'json' } as const
export const getWithdrawalRules = { id: 'getWithdrawalRules', method: 'get', path: '/api/drawing/rules', effect: 'read', fieldsIn: 'query' } as const
export const submitWithdrawal = { id: 'submitWithdrawal', method: 'post', path: '/api/drawing', effect: 'money', fieldsIn: 'json' } as const
export const listWithdrawals = { id: 'listWithdrawals', method: 'post', path: '/api/drawing/list', effect: 'read', fieldsIn: 'json' } as const
export const savePayoutAccount = { id: 'savePayoutAccount', method: 'post', path: '/api/memberbanks/save', effect: 'write', fieldsIn: 'json' } as const
export const listPayoutAccounts = { id: 'listPayoutAccounts', method: 'get', path: '/api/memberbanks/display', effect: 'read', fieldsIn: 'query' } as const
export const listBankCards = { id: 'listBankCards', method: 'get', path: '/api/member/bank', effect: 'read', fieldsIn: 'query' } as const
export const removeBankCard = { id: 'removeBankCard', method: 'delete', path: '/api/member/bank/{id}', effect: 'write', fieldsIn: 'query' } as const
export const listPlatformBalances = { id: 'listPlatformBalances', method: 'get', path: '/api/day7/getAllBalance', effect: 'read', fieldsIn: 'query' } as const
export const recallFunds = { id: 'recallFunds', method: 'post', path: '/api/game/recovery_last', effect: 'money', fieldsIn: 'query' } as const
