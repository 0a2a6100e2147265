<?php

namespace App\Models;

class Deposit extends Order
{
    public const PREFIX = 'DP';

    public const OPEN = 'awaiting';

    public const CREDITED = 'paid';

    protected $casts = ['expires_at' => 'datetime'];

    public function getStatusAttribute(string $status): string
    {
        return $status === self::OPEN && $this->expires_at->isPast() ? 'expired' : $status;
    }
}
