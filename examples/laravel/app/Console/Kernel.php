<?php

namespace App\Console;

use Illuminate\Database\Console\Seeds\SeedCommand;
use Illuminate\Foundation\Console\Kernel as ConsoleKernel;

class Kernel extends ConsoleKernel
{
    protected $commands = [SeedCommand::class];
}
