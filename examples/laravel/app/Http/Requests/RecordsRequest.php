<?php

namespace App\Http\Requests;

use Illuminate\Database\Eloquent\Relations\HasMany;
use Illuminate\Foundation\Http\FormRequest;
use Illuminate\Support\Carbon;

/** The filter of both record lists. It has no status, so one that is sent is ignored. */
class RecordsRequest extends FormRequest
{
    public function rules(): array
    {
        return [
            'start_at' => 'nullable|date',
            'end_at' => 'nullable|date',
            'limit' => 'nullable|integer|between:1,100',
        ];
    }

    /** The rows in the period, newest first. A time without a zone is UTC. */
    public function narrow(HasMany $rows): HasMany
    {
        foreach (['start_at' => '>=', 'end_at' => '<='] as $field => $operator) {
            if ($this->filled($field)) {
                $rows->where('created_at', $operator, Carbon::parse($this->input($field))->utc());
            }
        }

        return $rows->orderByDesc('id');
    }
}
