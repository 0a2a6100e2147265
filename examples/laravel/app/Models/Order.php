<?php

namespace App\Models;

use App\Exceptions\Refusal;
use Illuminate\Database\Eloquent\Model;
use Illuminate\Database\Eloquent\Relations\BelongsTo;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Str;

/** A deposit or a withdrawal: it opens in the status OPEN, and is closed once. */
abstract class Order extends Model
{
    protected $guarded = [];

    protected $hidden = ['player', 'player_id', 'updated_at'];

    protected static function booted(): void
    {
        static::creating(function (Order $order) {
            $order->reference = static::PREFIX.Str::upper(Str::random(10));
            $order->status = static::OPEN;
        });
    }

    public function getRouteKeyName(): string
    {
        return 'reference';
    }

    public function player(): BelongsTo
    {
        return $this->belongsTo(Player::class);
    }

    public function close(string $status): void
    {
        DB::transaction(function () use ($status) {
            $open = static::whereKey($this->id)->where('status', static::OPEN);

            if ($this->status !== static::OPEN || $open->update(['status' => $status]) === 0) {
                throw new Refusal('Este pedido já foi encerrado.');
            }

            if ($status === static::CREDITED) {
                $this->player->credit($this->amount_cents);
            }
        });
    }
}
