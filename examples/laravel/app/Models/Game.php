<?php

namespace App\Models;

use Illuminate\Database\Eloquent\Model;

class Game extends Model
{
    public $timestamps = false;

    protected $appends = ['thumbnail'];

    public function getThumbnailAttribute(): string
    {
        return route('thumbnail', $this, false);
    }
}
