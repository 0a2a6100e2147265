<?php

namespace App\Models;

use Illuminate\Database\Eloquent\Model;

class PixAccount extends Model
{
    /** The start of 2020, in milliseconds. */
    private const SNOWFLAKE_EPOCH = 1_577_836_800_000;

    public $incrementing = false;

    protected $guarded = [];

    protected $hidden = ['player_id', 'updated_at'];

    protected static function booted(): void
    {
        // Above 2^53 and odd, so a client that reads it as a double always names another account.
        static::creating(function (PixAccount $account) {
            $elapsed = (int) now()->valueOf() - self::SNOWFLAKE_EPOCH;

            $account->id = ($elapsed << 22) | random_int(0, 2 ** 22 - 1) | 1;
        });
    }
}
