<?php

namespace App\Models;

use App\Exceptions\Refusal;
use Illuminate\Database\Eloquent\Relations\HasMany;
use Illuminate\Foundation\Auth\User;
use Illuminate\Support\Str;

class Player extends User
{
    protected $guarded = [];

    protected $visible = [
        'id', 'username', 'full_name', 'phone', 'referral_code', 'referrer_id',
        'has_withdrawal_pin', 'wallet', 'created_at',
    ];

    protected $appends = ['has_withdrawal_pin', 'wallet'];

    public function deposits(): HasMany
    {
        return $this->hasMany(Deposit::class);
    }

    public function withdrawals(): HasMany
    {
        return $this->hasMany(Withdrawal::class);
    }

    public function pixAccounts(): HasMany
    {
        return $this->hasMany(PixAccount::class);
    }

    public function getHasWithdrawalPinAttribute(): bool
    {
        return $this->withdrawal_pin !== null;
    }

    public function getWalletAttribute(): array
    {
        return ['currency' => 'BRL', 'balance_cents' => $this->balance_cents];
    }

    /** Signs the player in, which ends their other sign-in. */
    public function issueToken(): string
    {
        return tap(Str::random(48), fn ($token) => $this->update(['api_token' => hash('sha256', $token)]));
    }

    public function credit(int $cents): void
    {
        $this->increment('balance_cents', $cents);
    }

    /** Checks and takes in one statement, so that parallel requests can't overdraw. */
    public function debit(int $cents): void
    {
        $funded = static::whereKey($this->id)->where('balance_cents', '>=', $cents);

        if ($funded->decrement('balance_cents', $cents) === 0) {
            throw new Refusal('Saldo insuficiente.', 200);
        }
    }
}
