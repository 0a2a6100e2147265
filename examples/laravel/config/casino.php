<?php

return [
    'tenant' => 'tucano',
    'site_url' => rtrim(env('SITE_URL'), '/'),
    'idempotency' => env('IDEMPOTENCY', true),

    'withdrawals' => [
        'min_cents' => 20_00,
        'max_cents' => 10_000_00,
        'fee_percent' => 1.5,
    ],
];
