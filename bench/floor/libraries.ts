// What any data layer on the same libraries would weigh.
export { QueryClient, QueryClientProvider, useMutation, useQuery } from '@tanstack/react-query'
export { default as createClient } from 'openapi-fetch'
