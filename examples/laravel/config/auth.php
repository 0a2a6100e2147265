<?php

return [
    'defaults' => ['guard' => 'api'],

    'guards' => [
        'api' => ['driver' => 'token', 'provider' => 'players', 'hash' => true],
    ],

    'providers' => [
        'players' => ['driver' => 'eloquent', 'model' => App\Models\Player::class],
    ],
];
