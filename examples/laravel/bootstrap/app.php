<?php

use Illuminate\Contracts;
use Illuminate\Foundation\Application;
use Illuminate\Support\Str;

// Debian's packages and this loader stand in for Composer.
require 'Illuminate/autoload.php';

spl_autoload_register(function (string $class) {
    foreach (['App\\' => 'app', 'Database\\Seeders\\' => 'database/seeders'] as $prefix => $folder) {
        if (str_starts_with($class, $prefix)) {
            require dirname(__DIR__)."/{$folder}/".strtr(Str::after($class, $prefix), '\\', '/').'.php';
        }
    }
});

$app = new Application(dirname(__DIR__));

$app->useStoragePath(env('STORAGE_PATH'));
$app->singleton(Contracts\Http\Kernel::class, App\Http\Kernel::class);
$app->singleton(Contracts\Console\Kernel::class, App\Console\Kernel::class);
$app->singleton(Contracts\Debug\ExceptionHandler::class, App\Exceptions\Handler::class);

return $app;
