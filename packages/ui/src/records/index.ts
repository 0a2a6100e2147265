export { Pagination, type PaginationProps } from './pagination.js'
export { RecordFilters, type RecordFiltersProps } from './record-filters.js'
export { type RecordView, type RecordViewProps, toRecordFilter } from './record-view.js'
